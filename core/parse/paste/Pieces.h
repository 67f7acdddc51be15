#pragma once

#include "core/parse/paste/PasteSpans.h"
#include "core/parse/paste/ShellCommand.h"

#include <functional>

namespace gs::paste {

/// What a piece says of one object.
struct Fragment {
    /// Shaped like an object. Where it lacks a kind or name, those of the command above it apply.
    Field object;
    Change change = Change::State;
    bool elided = false; ///< Something was visibly left out.
};

/// A stretch of a paste that has one form.
struct Piece {
    Span span;
    PasteForm form = PasteForm::NotUnderstood;
    std::vector<Fragment> fragments;
    bool elided = false; ///< For a log.
    ShellCommand command; ///< The one above it, if any.
};

/// The text between two commands or headings.
struct Region {
    std::string_view text; ///< From the start of the paste to the end of the region, so that offsets hold.
    std::size_t from = 0;
    const ShellCommand& command;

    std::size_t offsetOf(std::string_view part) const { return std::size_t(part.data() - text.data()); }
    Span spanOf(std::string_view part) const { return {offsetOf(part), offsetOf(part) + part.size()}; }
    std::size_t lineEnd(std::size_t at) const { return std::min(text.find('\n', at), text.size()); }
};

/// All the pieces of a clean text, commands included, in order.
std::vector<Piece> findPieces(std::string_view text);

// Each finds the first piece of its form in a region.
std::optional<Piece> findJson(const Region& region);
std::optional<Piece> findYaml(const Region& region);
/// `oc describe`, and YAML that has lost its line breaks or indentation.
std::optional<Piece> findFlatFields(const Region& region);
std::optional<Piece> findTable(const Region& region);
std::optional<Piece> findUpgradeStatus(const Region& region);
std::optional<Piece> findConditions(const Region& region);
std::optional<Piece> findContainerState(const Region& region);
std::optional<Piece> findClusterState(const Region& region);
std::optional<Piece> findBareMessage(const Region& region);
/// "No resources found".
std::optional<Piece> findEmptyList(const Region& region);
std::optional<Piece> findLog(const Region& region);

/// Puts a value that may be a list, an object, a status or a single condition where it belongs in an object.
std::vector<Fragment> fragmentsOf(const Field& value, bool elided);
/// Sets an object's apiVersion and kind, unless `kind` is empty.
void setKind(Field& object, Kind kind, Span where);
Field& addCondition(Field& object, Span where, std::string_view type, std::string_view status,
                    std::string_view reason = {}, std::string_view message = {});
/// The message that starts at `from`: the rest of its line, and the lines into which it goes on or was wrapped.
/// `endsAt` can say that what follows the end of a line is something else.
std::string_view messageFrom(std::string_view text, std::size_t from,
                             const std::function<bool(std::size_t)>& endsAt = {});
/// A message without the line breaks that wrapping put into it.
std::string unwrapped(std::string_view message);

} // namespace gs::paste
