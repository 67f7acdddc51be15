#include "core/parse/paste/Pieces.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/parse/catalog/CatalogFormats.h"
#include "core/parse/paste/BareFragments.h"
#include "core/parse/paste/EventRows.h"
#include "core/parse/paste/PodLogText.h"
#include "core/parse/paste/describe/Description.h"

namespace gs::paste {

namespace {

/// Operators put each of their complaints on a line of its own.
bool isLineOfMessage(std::string_view line)
{
    static const Pattern ownLine(R"(^[ \t]*(?:[A-Z]\w+(?:Degraded|Available|Progressing|Upgradeable): |\* |[\])}]))");
    return ownLine.matches(line);
}

std::optional<Piece> findCatalogTable(const Region& region)
{
    static const Pattern table(
        R"(PACKAGE +CHANNEL +BUNDLE +REPLACES.*(?:\n[ \t]*[a-z\d]\S* +\S+ +\S+ .*\S+/\S+[ \t]*(?=\n|$))*)");
    const auto match = table.find(region.text, region.from);
    return match ? std::optional(Piece{region.spanOf(match->front()), PasteForm::Catalog}) : std::nullopt;
}

std::optional<Piece> findCatalog(const Region& region)
{
    const auto documents = findCatalogDocuments(region.text, region.from);
    return documents ? std::optional(Piece{region.spanOf(*documents), PasteForm::Catalog}) : std::nullopt;
}

/// A fragment that was cut or badly indented is found in several pieces.
bool joinsPrevious(const Region& region, Piece& previous, const Piece& next)
{
    static const Pattern filler(R"(^[\s\]{},.…-]*$)");
    constexpr std::size_t longestGap = 100;
    const std::size_t gap = next.span.begin - previous.span.end;
    if (previous.fragments.size() != 1 || next.fragments.size() != 1 || previous.form == PasteForm::Command
        || previous.span.end > next.span.begin || gap > longestGap
        || !filler.matches(region.text.substr(previous.span.end, gap))
        || !goesOnFrom(previous.fragments[0].object, next.fragments[0].object))
        return false;
    previous.span.end = next.span.end;
    previous.fragments[0].object.merge(next.fragments[0].object);
    previous.fragments[0].object.span = previous.span;
    return true;
}

void findInRegion(Region region, std::vector<Piece>& pieces)
{
    // Where two start at the same place, the earlier in this list wins.
    static constexpr std::array finders{findDescription,  findUpgradeStatus, findCatalog,    findLog,
                                        findJson,         findYaml,          findFlatFields, findCatalogTable,
                                        findEvents,       findTable,         findConditions, findContainerState,
                                        findClusterState, findEmptyList,     findBareMessage};
    std::array<std::optional<Piece>, finders.size()> ahead;
    for (bool first = true; region.from < region.text.size(); first = false) {
        std::optional<Piece>* earliest = nullptr;
        for (std::size_t i = 0; i < finders.size(); ++i) {
            if (first || (ahead[i] && ahead[i]->span.begin < region.from))
                ahead[i] = finders[i](region);
            if (ahead[i] && (!earliest || ahead[i]->span.begin < (*earliest)->span.begin))
                earliest = &ahead[i];
        }
        if (!earliest)
            return;
        region.from = std::max((*earliest)->span.end, (*earliest)->span.begin + 1);
        if (!first && joinsPrevious(region, pieces.back(), **earliest))
            continue;
        pieces.push_back(std::move(**earliest));
        pieces.back().command = region.command;
    }
}

Field patchOf(const ShellCommand& command)
{
    Field object{.span = command.span};
    const auto patch = parseJson(command.patch);
    const Value root = patch ? (*patch)->root() : Value();
    if (root.isMap())
        object = Field::of(root);
    for (const Value step : root.isList() ? root : Value()) {
        const std::string_view path = step["path"].text();
        if (path.starts_with("/spec/") && !contains(path, ".") && step["value"]
            && step["value"].type() < ValueType::List)
            object.set(replaced(path.substr(1), "/", "."), step["value"].text(), {}, step["value"].type());
    }
    const std::function<void(Field&)> pointAtCommand = [&](Field& field) {
        field.span = command.span;
        std::ranges::for_each(field.children, pointAtCommand);
    };
    pointAtCommand(object);
    return object;
}

/// A command that changes an object is itself evidence, unless the server refused it.
Piece pieceOf(const ShellCommand& command, std::string_view output)
{
    Piece piece{command.span, PasteForm::Command, {}, false, command};
    if (trimmed(output).starts_with("Error") || trimmed(output).starts_with("error") || command.target.kind.empty())
        return piece;
    if (const Field patch = patchOf(command); command.verb == "patch" && !patch.children.empty())
        piece.fragments.push_back({patch});
    for (const std::string& name : command.verb == "delete" ? command.names : std::vector<std::string>()) {
        piece.fragments.push_back({.change = Change::Deleted});
        piece.fragments.back().object.set("metadata.name", name, command.span);
    }
    return piece;
}

} // namespace

void setKind(Field& object, Kind kind, Span where)
{
    if (kind.name.empty())
        return;
    object.set("apiVersion", concat(kind.group, kind.group.empty() ? "" : "/", "v1"), where);
    object.set("kind", kind.name, where);
}

Field& addCondition(Field& object, Span where, std::string_view type, std::string_view status, std::string_view reason,
                    std::string_view message)
{
    Field& condition = object.append("status.conditions", where);
    condition.set("message", unwrapped(message), where);
    condition.set("reason", reason, where);
    condition.set("status", status, where);
    condition.set("type", type, where);
    return condition;
}

std::string_view messageFrom(std::string_view text, std::size_t from, const std::function<bool(std::size_t)>& endsAt)
{
    // Terminals are at least this wide, so a shorter line was not wrapped.
    constexpr std::size_t narrowestMargin = 72;
    static const Pattern other(
        R"(^\s*(?:$|[A-Z]{4,}\b|(?:- )?[\w -]{1,30}:(?:\s*$|  )|[IWEF]\d{4} |\d{4}-\d\d-|[A-Z][a-z]{2} [ \d]\d \d\d:|level=|time=|[{#$]|\.\.\.|<snip|\S+ {2,}\S))");
    std::size_t end = std::min(text.find('\n', from), text.size());
    const std::string_view lead = text.substr(from - std::min(from, narrowestMargin), std::min(from, narrowestMargin));
    for (std::size_t width = end - from + lead.size() - (lead.rfind('\n') + 1); end < text.size();) {
        const std::string_view line = before(text.substr(end + 1), "\n");
        if (!isLineOfMessage(line) && (width < narrowestMargin || other.matches(line) || (endsAt && endsAt(end))))
            break;
        width = line.size();
        end += 1 + line.size();
    }
    return trimmed(text.substr(from, end - from));
}

std::string unwrapped(std::string_view message)
{
    std::string whole(trimmed(takeLine(message)));
    while (!message.empty()) {
        const std::string_view line = trimmed(takeLine(message));
        whole.append(isLineOfMessage(line) ? "\n" : " ").append(line);
    }
    return whole;
}

std::vector<Piece> findPieces(std::string_view text)
{
    // The headings of the bug template end a piece even where no line break is left to do so.
    static const Pattern heading(
        R"((?<!\S)(?:(?i:Description of problem|How reproducible|Steps to Reproduce|Actual results?|Expected results?|Additional info(?:rmation)?):)"
        R"(|Version-Release number|Comment \d+ ))");
    const std::vector<ShellCommand> commands = findCommands(text);
    const ShellCommand none;
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i <= commands.size(); ++i) {
        const ShellCommand* command = i == 0 ? &none : &commands[i - 1];
        const std::string_view upToNext = text.substr(0, i < commands.size() ? commands[i].span.begin : text.size());
        std::size_t from = std::min(command->span.end, upToNext.size());
        if (i > 0)
            pieces.push_back(pieceOf(*command, upToNext.substr(from)));
        ShellCommand context = *command;
        while (const auto next = heading.find(upToNext, from)) {
            const auto at = std::size_t(next->front().data() - text.data());
            findInRegion({upToNext.substr(0, at), from, context}, pieces);
            from = at + next->front().size();
            // The output of the last step often stands under "Actual results". Under other headings it is something
            // else.
            if (!containsIgnoringCase(next->front(), "Actual"))
                context = none;
        }
        findInRegion({upToNext, from, context}, pieces);
    }
    tieLogsToPods(text, pieces);
    return pieces;
}

} // namespace gs::paste
