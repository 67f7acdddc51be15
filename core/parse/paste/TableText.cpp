// Tables of `oc get`. A row that stands under its heading is cut where the columns start. But spaces may be squeezed
// and line breaks gone, and then a row is recognised by what each column can hold.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/TableHeadings.h"
#include "core/parse/paste/TableRows.h"

#include <map>

namespace gs::paste {

namespace {

constexpr std::size_t mostColumns = 20;

/// How a row looks after its name, for the kinds whose rows nothing else resembles. These need neither a heading nor a
/// command, so a table is also picked up again after a line that is no row.
constexpr std::array<std::pair<Kind, std::string_view>, 6> unmistakableRows{{
    {kinds::ClusterOperator, R"((?:\d+\.\d+\S* +)?(?:(?:True|False|Unknown) +){3}\d+[smhdy])"},
    {kinds::ClusterVersion, R"(\d+\.\d+\S* +(?:(?:True|False) +){2}\d\w+ +[A-Z][a-z]+ )"},
    {kinds::Pod, R"(\d+/\d+ +[A-Z]\S+ +\d+ +(?:\(\S+ ago\) +)?\d+[smhdy])"},
    {kinds::Node, R"((?:Not)?Ready\S* +\S+ +\d\w+ +v1\.)"},
    {kinds::CertificateSigningRequest, R"(\d\w+ +kubernetes\.io/kube\S+ +system:)"},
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
        return required(R"([a-z\d][\w.:/+-]*(?: \(default\))?)");
    if (column == "AGE")
        return required(age);
    if (column == "REQUESTEDDURATION")
        return optional(concat("<none>|", age));
    if (column == "CAPACITY")
        return optional(R"(\d+[KMGTP]i?|0)");
    if (column == "ACCESS MODES")
        return optional(R"(R[WO][A-Z,]+)");
    if (column == "VOLUME") // a claim has all of its volume's cells or none
        return optional(R"(\S+(?=[ \t]+(?:\d+[KMGTP]i?|0)\s))");
    if (column == "STORAGECLASS")
        return optional(R"([a-z][\w.-]*)");
    if (column == "CLAIM")
        return optional(R"(\S+/\S+)");
    if (column == "PATH")
        return optional(R"(/\S*)");
    if (column == "TERMINATION")
        return optional(R"((?:edge|passthrough|reencrypt)\S*)");
    if (column == "ENDPOINTS")
        return optional(R"((?:<none>|\S*[.:]\S+)(?: \+ \d+ more\.\.\.)?)");
    if (among(" REQUEST LIMIT "))
        return optional(R"(\S+: \S+/[^\s,]+(?:, \S+: \S+/[^\s,]+)*)");
    if (kind == kinds::MachineSet && among(" READY AVAILABLE "))
        return optional(R"(\d+)");
    if (kind == kinds::PersistentVolume && column == "REASON")
        return optional(R"([A-Z]\w+)");
    if (kind == kinds::APIService && column == "AVAILABLE")
        return required(R"(True|False(?: \(\w+\))?)");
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

/// The cells of a line whose words start where those of its heading do. `columns` are views of the heading.
std::optional<std::vector<Cell>> alignedCells(std::string_view line, const Columns& columns)
{
    static const Pattern name(R"(^[a-z\d][\w.:/+-]*(?: \(default\))?$)");
    const auto startOf = [&](std::size_t i) {
        return std::min(line.size(),
                        i < columns.size() ? std::size_t(columns[i].data() - columns[0].data()) : line.size());
    };
    std::vector<Cell> cells;
    std::size_t filled = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::string_view cell = line.substr(startOf(i), startOf(i + 1) - startOf(i));
        const std::string_view text = trimmed(cell);
        const bool isLast = startOf(i + 1) == line.size();
        if ((!text.empty() && cell.starts_with(' ')) || (!isLast && !cell.ends_with("  "))
            || (i + 1 < columns.size() && contains(text, "  "))
            || (columns[i].starts_with("NAME") && !name.matches(text)))
            return std::nullopt;
        filled += text.empty() ? 0U : 1U;
        cells.push_back({columns[i], text});
    }
    return filled > 1 ? std::optional(cells) : std::nullopt;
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
        while (auto row = nextRow(piece.span.end, runTogether)) {
            std::vector<Cell>& cells = row->cells;
            if (m_endsInText && !runTogether && !cells.back().text.empty())
                cells.back().text = messageAt(m_region.offsetOf(cells.back().text));
            if (m_endsInText && !cells.back().text.empty())
                row->span.end = m_region.spanOf(cells.back().text).end;
            const bool deleted = cells[0].column == "EVENT" && cells[0].text == "DELETED";
            piece.fragments.push_back({objectOfRow(m_kind, cells, row->span, m_region.command.customColumns),
                                       deleted ? Change::Deleted : Change::State, true});
            piece.span.end = m_openEnded && !m_endsInText ? m_region.lineEnd(row->span.end) : row->span.end;
        }
    }

    /// Without its heading, a row may have more columns than the usual ones.
    void allowFurtherColumns() { m_openEnded = true; }

private:
    struct Row {
        std::vector<Cell> cells;
        Span span;
    };

    std::optional<Row> nextRow(std::size_t from, bool runTogether) const
    {
        if (const std::size_t at = m_region.lineEnd(from) + 1;
            !runTogether && !m_openEnded && at < m_region.text.size()) {
            const std::string_view line = trimmed(m_region.text.substr(at, m_region.lineEnd(at) - at));
            if (auto cells = alignedCells(line, m_columns))
                return Row{std::move(*cells), m_region.spanOf(line)};
        }
        const auto match = m_row.find(m_region.text, from);
        if (!match)
            return std::nullopt;
        Row row{{}, {m_region.offsetOf((*match)[1]), m_region.spanOf((*match)[0]).end}};
        for (std::size_t i = 1; i < match->size(); ++i)
            row.cells.push_back({m_columns[i - 1], (*match)[i]});
        const std::string_view rest = m_region.text.substr(row.span.end, m_region.lineEnd(row.span.end) - row.span.end);
        if (!isPlausible(row.cells, match->front())
            || (!runTogether && !m_endsInText && !m_openEnded && !trimmed(rest).empty()))
            return std::nullopt;
        if (m_endsInText)
            row.cells.push_back({m_columns.back(), runTogether ? freeText(rest) : trimmed(rest)});
        return row;
    }

    Pattern rowPattern(std::string_view lead) const
    {
        std::string pattern(lead);
        for (std::size_t i = 0; i < m_columns.size() - (m_endsInText ? 1 : 0); ++i)
            pattern += i == 0
                ? replaced(cellPattern(m_columns[i] == "EVENT" ? "EVENT" : "NAME", m_kind), "[ \\t]+(", "(?<!\\S)(")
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
            && (m_kind != kinds::ClusterVersion || contains(row, "version"));
    }

    /// A message goes on in the lines below, up to the next row.
    std::string_view messageAt(std::size_t from) const
    {
        return messageFrom(m_region.text, from, [this](std::size_t end) { return nextRow(end, false).has_value(); });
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
        return trimmed(rest);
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
    const std::string_view usual = usualHeading(kind);
    if (usual.empty())
        return std::nullopt;
    for (const std::string_view lead : {"", "EVENT ", "NAMESPACE ", "EVENT NAMESPACE "}) {
        const std::string heading = concat(lead, usual);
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

/// Custom columns can have any headings, so they are known by the command.
std::optional<Piece> readCustomTable(const Region& region)
{
    const std::string_view heading = trimmed(before(trimmed(region.text.substr(region.from)), "\n"));
    const Columns columns = columnsOf(heading);
    if (columns.empty() || columns.size() > mostColumns || columns[0] != before(region.command.customColumns, ":"))
        return std::nullopt;
    Piece piece{region.spanOf(heading), PasteForm::Table};
    RowReader(region, region.command.target.type(), columns).read(piece, false);
    return piece.fragments.empty() ? std::nullopt : std::optional(std::move(piece));
}

/// A heading, or a row of one of `unmistakableRows`, which then is the group of that number.
Pattern tableStart()
{
    std::vector<std::string> rows;
    for (const auto& [kind, row] : unmistakableRows)
        rows.push_back(concat("(", replaced(row, " +", "[ \\t]+"), ")"));
    return Pattern(concat(R"((?m)(?<!\S)(?:EVENT +)?(?:NAMESPACE +)?NAME(?:[ \t]+[A-Z][A-Z()/_-]+(?!\S))+)",
                          R"(|^[ \t]*(?:(?:ADDED|MODIFIED|DELETED) +)?(?:[a-z][\w.-]*+[ \t]++){1,2}?(?:)",
                          join(rows, "|"), ")"));
}

} // namespace

std::optional<Piece> findTable(const Region& region)
{
    static const Pattern start = tableStart();
    const bool underGet = region.command.verb == "get";
    if (underGet && region.from == region.command.span.end) {
        const std::string& custom = region.command.customColumns;
        if (auto rows = custom.empty() ? readRowsWithoutHeading(region, region.command.target.type(), region.from)
                                       : readCustomTable(region))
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
        const bool isOutput = underGet && region.from == region.command.span.end && !region.command.target.kind.empty()
            && trimmed(region.text.substr(region.from, piece.span.begin - region.from)).empty();
        const Kind kind = byColumns.name.empty() || isOutput ? region.command.target.type() : byColumns;
        if (columns.size() <= mostColumns)
            RowReader(region, kind, columns)
                .read(piece, !trimmed(region.text.substr(from, region.lineEnd(from) - from)).empty());
        if (!piece.fragments.empty())
            return piece;
    }
    return std::nullopt;
}

} // namespace gs::paste
