#include "core/parse/paste/Listings.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>
#include <set>

namespace gs::paste {

namespace {

/// `oc` makes each column as wide as its longest cell, so a column that is wider has lost the row with that cell. A
/// table whose spaces were squeezed cannot show that it is whole.
bool fillsItsColumns(std::string_view table)
{
    static const Pattern column(R"(\S.*?  +(?=\S))");
    constexpr std::size_t gap = 3;
    constexpr std::size_t narrowest = 10;
    const std::vector<std::string_view> lines = split(table, "\n");
    const std::vector<Pattern::Match> columns = column.findAll(lines[0]);
    return !columns.empty() && std::ranges::all_of(columns, [&](const Pattern::Match& title) {
        const std::size_t end = std::size_t(title[0].data() - table.data()) + title[0].size();
        return title[0].size() <= narrowest || std::ranges::any_of(lines, [&](std::string_view line) {
                   line = trimmed(line);
                   return line.size() >= end - gap && line[end - gap - 1] != ' ';
               });
    });
}

} // namespace

std::optional<Piece> findEmptyList(const Region& region)
{
    static const Pattern none(R"((?<!\S)No resources found(?: in \S+ namespace)?\.?)");
    const auto match = none.find(region.text, region.from);
    return match ? std::optional(Piece{region.spanOf(match->front()), PasteForm::Table}) : std::nullopt;
}

std::vector<Listing> listingsOf(const Piece& table, std::string_view text)
{
    static const Pattern elision(R"((?m)^\s*(?:\.{2,}|…))");
    // A table that was read to its end is followed by a blank line or the next command.
    static const Pattern ended(
        R"(\G[ \t]*(?:\s*\z|\n[ \t]*\n(?!\s*(?:\.\.|…|[<\[(-]+ ?(?:snip|\.\.)))|\n[^\n]{0,100}\b(?:oc|kubectl|omc|k) ))");
    const ShellCommand& command = table.command;
    const std::string_view words = text.substr(table.span.begin, table.span.end - table.span.begin);
    const bool isEmpty = words.starts_with("No resources found");
    if (command.verb != "get" || command.filtered || command.selects || !command.names.empty()
        || (!isEmpty
            && (!words.starts_with("NAME") || elision.matches(words) || !fillsItsColumns(words)
                || !ended.find(text, table.span.end))))
        return {};
    // Under a command for one kind, only what comes first is its output.
    const bool isFirst = trimmed(text.substr(command.span.end, table.span.begin - command.span.end)).empty();
    std::set<Kind> shown;
    for (const Fragment& row : table.fragments)
        shown.insert(kindNamed(row.object.textAt("kind")));
    const std::string_view ns
        = contains(words, " namespace") && isEmpty ? before(after(words, " in "), " ") : command.target.ns;
    std::vector<Listing> listings;
    for (const Kind kind : command.kinds) {
        const bool everywhere = command.allNamespaces || isClusterScoped(kind);
        if ((isEmpty ? isFirst : shown.contains(kind) && (isFirst || command.kinds.size() > 1))
            && (everywhere || !ns.empty()))
            listings.push_back({std::string(kind.group), std::string(kind.name), everywhere ? "" : std::string(ns)});
    }
    return listings;
}

} // namespace gs::paste
