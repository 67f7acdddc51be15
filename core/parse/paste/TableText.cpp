// Tables of `oc get`. Their spaces may be squeezed and their line breaks gone, and cells can be blank, so a row is
// recognised by what each column can hold rather than by where it stands.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/TableRows.h"

#include <map>

namespace gs::paste {

namespace {

constexpr std::size_t mostColumns = 20;

/// The usual headings, which tell the kind where no command does and stand in where grep has removed them.
constexpr std::array<std::pair<Kind, std::string_view>, 11> usualHeadings{{
    {kinds::ClusterOperator, "NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE"},
    {kinds::ClusterVersion, "NAME VERSION AVAILABLE PROGRESSING SINCE STATUS"},
    {kinds::Pod, "NAME READY STATUS RESTARTS AGE"},
    {kinds::Node, "NAME STATUS ROLES AGE VERSION"},
    {kinds::Deployment, "NAME READY UP-TO-DATE AVAILABLE AGE"},
    {kinds::MachineConfigPool,
     "NAME CONFIG UPDATED UPDATING DEGRADED MACHINECOUNT READYMACHINECOUNT UPDATEDMACHINECOUNT DEGRADEDMACHINECOUNT AGE"},
    {kinds::ClusterServiceVersion, "NAME DISPLAY VERSION REPLACES PHASE"},
    {kinds::Subscription, "NAME PACKAGE SOURCE CHANNEL"},
    {kinds::InstallPlan, "NAME CSV APPROVAL APPROVED"},
    {kinds::ClusterExtension, "NAME INSTALLED BUNDLE VERSION INSTALLED PROGRESSING AGE"},
    {kinds::Machine, "NAME PHASE TYPE REGION ZONE AGE"},
}};

/// How a row looks after its name, for the kinds whose rows nothing else resembles. These need neither a heading nor a
/// command, so a table is also picked up again after a line that is no row.
constexpr std::array<std::pair<Kind, std::string_view>, 5> unmistakableRows{{
    {kinds::ClusterOperator, R"((?:\d+\.\d+\S* +)?(?:(?:True|False|Unknown) +){3}\d+[smhdy])"},
    {kinds::ClusterVersion, R"(\d+\.\d+\S* +(?:(?:True|False) +){2}\d\w+ +[A-Z][a-z]+ )"},
    {kinds::Pod, R"(\d+/\d+ +[A-Z]\S+ +\d+ +(?:\(\S+ ago\) +)?\d+[smhdy])"},
    {kinds::Node, R"((?:Not)?Ready\S* +\S+ +\d\w+ +v1\.)"},
    {kinds::MachineConfigPool, R"(rendered-\S+ +(?:(?:True|False) +){3}\d+ )"},
}};

bool isFreeText(std::string_view column, Kind kind)
{
    return column == "MESSAGE" || (column == "STATUS" && kind == kinds::ClusterVersion);
}

/// What a cell looks like, with the spaces before it.
std::string cellPattern(std::string_view column, Kind kind)
{
    const auto among = [column](std::string_view names) { return contains(names, concat(" ", column, " ")); };
    const auto required = [](std::string_view cell) { return concat("[ \\t]+(", cell, ")(?!\\S)"); };
    const auto optional = [&](std::string_view cell) { return concat("(?:", required(cell), ")?"); };
    constexpr std::string_view age = R"((?:\d+[smhdy]){1,2}|<invalid>|<unknown>)";
    if (among(" NAME NAMESPACE "))
        return required(R"([a-z\d][\w.:/-]*)");
    if (among(" AGE LAST SEEN "))
        return required(concat("(?:", age, R"()(?: \(x\d+ over \w+\))?)"));
    if (column == "EVENT") // of `--output-watch-events`
        return required("ADDED|MODIFIED|DELETED");
    if (column == "SINCE")
        return optional(age);
    if (column == "READY")
        return required(R"(\d+(?:/\d+)?|True|False)");
    if (column == "RESTARTS")
        return required(R"(\d+(?: \(\S+ ago\))?)");
    if (column.ends_with("COUNT") || among(" UP-TO-DATE DESIRED CURRENT ALLOWED DISRUPTIONS ")
        || (column == "AVAILABLE" && kind.group == "apps"))
        return required(R"(\d+)");
    if (among(" AVAILABLE PROGRESSING DEGRADED FAILING UPDATED UPDATING INSTALLED SERVING "))
        return optional("True|False|Unknown");
    if (column == "VERSION")
        return optional(R"(v?\d+\.\d+\S*)");
    if (column == "PHASE" && kind == kinds::ClusterServiceVersion) // any other word is part of its display name
        return required("Pending|InstallReady|Installing|Succeeded|Failed|Replacing|Deleting|Unknown");
    if (among(" STATUS PHASE APPROVAL CONDITION REASON "))
        return kind == kinds::Machine ? optional("[A-Z][a-z]+") : required(R"([A-Z][\w:/,]+)");
    if (among(" DISPLAY PUBLISHER OS-IMAGE "))
        return concat(optional(R"(\S[^\n]{0,80}?)"), column == "DISPLAY" ? "?" : "");
    if (column == "CONTAINER-RUNTIME") // it shows where the words of OS-IMAGE end
        return required(R"(\S+://\S+|<unknown>)");
    if (among(" REPLACES INSTALLED BUNDLE CONFIG "))
        return optional(R"([a-z]\S*[.-]\S+)");
    return optional(R"(\S+)");
}

std::vector<std::string_view> columnsOf(std::string_view heading)
{
    static const Pattern column(
        R"(INSTALLED BUNDLE|LAST SEEN|NOMINATED NODE|READINESS GATES|M(?:IN|AX) (?:UN)?AVAILABLE|ALLOWED DISRUPTIONS|NODE SELECTOR|\S+)");
    std::vector<std::string_view> columns;
    for (const Pattern::Match& match : column.findAll(heading))
        columns.push_back(match[0]);
    return columns;
}

Kind kindWithColumns(std::vector<std::string_view> columns)
{
    std::erase(columns, "EVENT");
    std::erase(columns, "NAMESPACE");
    for (const auto& [kind, heading] : usualHeadings) {
        // Later releases and `-o wide` add columns at the end.
        std::vector<std::string_view> usual = columnsOf(heading);
        usual.resize(std::min<std::size_t>(usual.size(), 5));
        if (columns.size() >= usual.size() && std::equal(usual.begin(), usual.end(), columns.begin()))
            return kind;
    }
    return {};
}

class RowReader {
public:
    RowReader(const Region& region, Kind kind, std::vector<std::string_view> columns)
        : m_region(region)
        , m_kind(kind)
        , m_columns(std::move(columns))
        , m_endsInText(isFreeText(m_columns.back(), kind))
        , m_row(rowPattern("\\G(?:\\s+(?:\\.\\.\\.|…))?\\s*?"))
        , m_laterRow(rowPattern(""))
    {
    }

    /// Adds the rows that follow the piece's end. `runTogether` says that they share one line.
    void read(Piece& piece, bool runTogether) const
    {
        while (const auto match = m_row.find(m_region.text, piece.span.end)) {
            Span span{m_region.offsetOf((*match)[1]), m_region.spanOf((*match)[0]).end};
            std::vector<Cell> cells;
            for (std::size_t i = 1; i < match->size(); ++i)
                cells.push_back({m_columns[i - 1], (*match)[i]});
            const bool deleted = cells[0].column == "EVENT" && cells[0].text == "DELETED";
            if (cells[0].column == "EVENT")
                cells.erase(cells.begin());
            std::string_view rest = m_region.text.substr(span.end, m_region.lineEnd(span.end) - span.end);
            if (!isPlausible(cells, match->front())
                || (!runTogether && !m_endsInText && !m_openEnded && !trimmed(rest).empty()))
                return;
            if (m_endsInText) {
                cells.push_back({m_columns.back(), runTogether ? freeText(rest) : messageAt(span.end)});
                span.end = cells.back().text.empty() ? span.end : m_region.spanOf(cells.back().text).end;
            }
            const Kind kind = contains(cells[0].text, "/") ? kindNamed(before(cells[0].text, "/")) : m_kind;
            piece.fragments.push_back(
                {objectOfRow(kind, cells, span), deleted ? Change::Deleted : Change::State, true});
            piece.span.end = m_openEnded && !m_endsInText ? m_region.lineEnd(span.end) : span.end;
        }
    }

    /// Without its heading, a row may have more columns than the usual ones.
    void allowFurtherColumns() { m_openEnded = true; }

private:
    Pattern rowPattern(std::string_view lead) const
    {
        std::string pattern(lead);
        for (std::size_t i = 0; i < m_columns.size() - (m_endsInText ? 1 : 0); ++i)
            pattern += i == 0 ? replaced(cellPattern(m_columns[i], m_kind), "[ \\t]+(", "(?<!\\S)(")
                              : cellPattern(m_columns[i], m_kind);
        // A transcript shows the same table many times, and compiling takes far longer than reading one.
        constexpr std::size_t mostKept = 256;
        thread_local std::map<std::string, Pattern> compiled;
        if (compiled.size() > mostKept)
            compiled.clear();
        return compiled.try_emplace(pattern, pattern).first->second;
    }

    /// Prose is also words with spaces between them, but it lacks a row's statuses, counts and ages.
    bool isPlausible(const std::vector<Cell>& cells, std::string_view row) const
    {
        static const Pattern words(R"(^\s*[a-z]+(?: [a-z]+,?)+[.:?!]?$)");
        const auto filled
            = std::size_t(std::ranges::count_if(cells, [](const Cell& cell) { return !cell.text.empty(); }));
        return filled * 2 > cells.size() && !words.matches(row)
            && (m_kind != kinds::ClusterVersion || cells[0].text.ends_with("version"));
    }

    /// An operator's message has a line for each of its controllers, and older clients print them all.
    std::string_view messageAt(std::size_t from) const
    {
        static const Pattern message(R"(\G.*(?:\n[ \t]*[A-Z]\w+(?:Degraded|Available|Progressing): .*)*)");
        const auto match = message.find(m_region.text, from);
        return match ? trimmed(match->front()) : "";
    }

    std::string_view freeText(std::string_view rest) const
    {
        static const Pattern settled(R"(^\s*(Cluster version is \S+))");
        if (const auto match = settled.find(rest))
            return (*match)[1];
        for (std::size_t from = 0; const auto next = m_laterRow.find(rest, from);) {
            const auto at = std::size_t(next->front().data() - rest.data());
            if (std::ranges::count_if(*next, &std::string_view::empty) <= 1 && next->size() > 3)
                return trimmed(rest.substr(0, at));
            from = at + (*next)[1].size();
        }
        return withoutTrailingProse(rest);
    }

    const Region& m_region;
    Kind m_kind;
    std::vector<std::string_view> m_columns;
    bool m_endsInText;
    bool m_openEnded = false;
    Pattern m_row;
    Pattern m_laterRow;
};

/// The rows that start at `from`, taken to have the usual columns of their kind.
std::optional<Piece> readRowsWithoutHeading(const Region& region, Kind kind, std::size_t from)
{
    const auto usual = std::ranges::find(usualHeadings, kind, [](const auto& entry) { return entry.first; });
    if (usual == usualHeadings.end())
        return std::nullopt;
    for (const std::string_view lead : {"", "EVENT ", "NAMESPACE ", "EVENT NAMESPACE "}) {
        const std::string heading = concat(lead, usual->second);
        Piece piece{{from, from}, PasteForm::Table};
        RowReader rows(region, kind, columnsOf(heading));
        rows.allowFurtherColumns();
        rows.read(piece, false);
        if (!piece.fragments.empty()) {
            piece.span.begin = piece.fragments[0].object.span.begin;
            return piece;
        }
        if (isClusterScoped(kind) && !lead.empty())
            break;
    }
    return std::nullopt;
}

/// A heading, or a row of one of `unmistakableRows`, which then is the group of that number.
Pattern tableStart()
{
    std::vector<std::string> rows;
    for (const auto& [kind, row] : unmistakableRows)
        rows.push_back(concat("(", replaced(row, " +", "[ \\t]+"), ")"));
    return Pattern(concat(R"((?m)(?<!\S)(?:EVENT +)?(?:NAMESPACE +)?NAME(?:[ \t]+[A-Z][A-Z()_-]+(?!\S))+)",
                          R"(|^[ \t]*(?:(?:ADDED|MODIFIED|DELETED) +)?(?:[a-z][\w.-]*+[ \t]++){1,2}?(?:)",
                          join(rows, "|"), ")"));
}

} // namespace

std::optional<Piece> findTable(const Region& region)
{
    static const Pattern start = tableStart();
    const bool underGet = region.command.verb == "get";
    if (underGet && region.from == region.command.span.end) {
        if (auto rows = readRowsWithoutHeading(region, region.command.target.type(), region.from))
            return rows;
    }
    for (std::size_t from = region.from; const auto match = start.find(region.text, from);) {
        Piece piece{region.spanOf(match->front()), PasteForm::Table};
        from = piece.span.end;
        if (const auto row = std::find_if(match->begin() + 1, match->end(), [](auto group) { return !group.empty(); });
            row != match->end()) {
            const Kind kind = unmistakableRows[std::size_t(row - match->begin()) - 1].first;
            // Many a custom resource has three conditions and an age, as an operator without a version does.
            const bool ofOtherKind = underGet && kind == kinds::ClusterOperator && !region.command.target.is(kind)
                && !row->starts_with("4.");
            if (auto rows = ofOtherKind ? std::nullopt : readRowsWithoutHeading(region, kind, piece.span.begin))
                return rows;
            continue;
        }
        const std::vector<std::string_view> columns = columnsOf(match->front());
        const Kind byColumns = kindWithColumns(columns);
        const Kind kind = byColumns.name.empty() ? region.command.target.type() : byColumns;
        if (columns.size() <= mostColumns)
            RowReader(region, kind, columns)
                .read(piece, !trimmed(region.text.substr(from, region.lineEnd(from) - from)).empty());
        if (!piece.fragments.empty())
            return piece;
    }
    return std::nullopt;
}

} // namespace gs::paste
