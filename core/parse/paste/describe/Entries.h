#pragma once

#include "core/parse/paste/Pieces.h"

#include <span>

namespace gs::paste::describe {

/// "Key: value" in a description. Trackers squeeze spaces and drop line breaks, so what an entry belongs to is told by
/// the entries before it, and not by its indentation.
struct Entry {
    std::string_view key;
    std::string_view value; ///< With its further lines, trimmed.
    Span span;
    std::size_t valueAt = 0;
    std::optional<std::size_t> column; ///< Of the value. Nothing where line breaks are lost.

    Span spanOf(std::string_view part) const;
    /// The value's first word, or nothing for <none>, <unset> and the like.
    std::string_view word() const;
};

using Entries = std::span<const Entry>;

// The keys of entries that have none in the text. The value of the first two is a name.
constexpr std::string_view containerKey = "(container)";
constexpr std::string_view volumeKey = "(volume)";
constexpr std::string_view quotaTableKey = "(quota)";
constexpr std::string_view limitTableKey = "(limits)";

/// The entries of one object, up to its events.
struct Run {
    std::vector<Entry> entries;
    Span span;
    bool hasHead = false; ///< It starts with the object's name.
    std::optional<std::size_t> eventsAt; ///< Where the heading of its events starts.
};

std::optional<Run> findRun(const Region& region, std::size_t from);
/// Whether a line that is not indented is prose, a table, a log or the next object, rather than more of a value.
bool startsSomethingElse(std::string_view line);

/// The "name: value" pairs within a value: annotations, variables, quantities.
std::vector<Entry> pairsIn(const Entry& entry);
const Entry* find(Entries entries, std::string_view key);
/// The entries before the first with one of `keys`, and those from it on.
std::pair<Entries, Entries> splitAt(Entries entries, std::initializer_list<std::string_view> keys);
/// The groups that each start with an entry of `key`.
std::vector<Entries> groupsOf(Entries entries, std::string_view key);

} // namespace gs::paste::describe
