#include "core/base/Text.h"
#include "core/base/TextTable.h"
#include "core/report/writes/WritesReport.h"

namespace gs {

namespace {

constexpr std::size_t mostRows = 20;
constexpr std::size_t longestFields = 80;
constexpr std::string_view unknown = "-";

std::string figureText(std::optional<std::int64_t> figure)
{
    return figure ? std::to_string(*figure) : std::string(unknown);
}

std::string decimalText(std::optional<double> figure, double scale = 1, std::string_view unit = {})
{
    return figure ? concat(QString::number(*figure * scale, 'f', 1).toStdString(), unit) : std::string(unknown);
}

std::string orUnknown(std::string_view text)
{
    return std::string(text.empty() ? unknown : text);
}

std::string table(TextRows rows)
{
    const std::size_t count = rows.size() - 1;
    if (count <= mostRows)
        return count == 0 ? "" : '\n' + alignedTable(rows);
    rows.resize(mostRows + 1);
    return concat(
        "\n", alignedTable(rows),
        Message::tr("%n more {row is|rows are} in --format json.", nullptr, std::int64_t(count - mostRows)).english(),
        "\n");
}

std::string patternTable(const WriteHistory& history, const KindWrites& kind, const WritesQuery& query)
{
    TextRows rows{{"WRITES", "OF", "CLASS", "WRITER", "NAMESPACES", "PER MINUTE", "OF ALL WRITES", "FIELDS"}};
    for (const WritePattern& pattern : kind.patterns) {
        const Write& example = pattern.example();
        const std::string_view fields = leftBytes(example.fields(), longestFields);
        rows.push_back({std::to_string(pattern.writes.size()), patternSubjectInWords(pattern).english(),
                        std::string(writeClassId(example.type)), orUnknown(example.writerName()),
                        std::to_string(pattern.namespaces), decimalText(pattern.perMinute(query.duration)),
                        decimalText(history.shareOfAll(std::int64_t(pattern.writes.size())), 100, " %"),
                        concat(orUnknown(fields), fields == example.fields() ? "" : "...")});
    }
    return table(std::move(rows));
}

std::string objectTable(const KindWrites& kind)
{
    TextRows rows{{"OBJECT", "REQUESTS", "STORED", "TIMESTAMP ONLY", "MEANINGFUL", "CONFLICTS"}};
    const auto addRow = [&](const ObjectRef& ref, const WriteCounts& counts) -> std::vector<std::string>& {
        const WriteFigures figures(counts, kind.sources);
        rows.push_back({ref.qualifiedName(), figureText(figures.requests), figures.storedText(unknown),
                        figureText(figures.timestampOnly), figureText(figures.meaningful),
                        figureText(figures.conflicts)});
        return rows.back();
    };
    if (kind.families.empty()) {
        for (const ObjectWrites* object : kind.mostWrittenFirst())
            addRow(object->ref, object->counts);
        return table(std::move(rows));
    }
    rows[0][0] = "ORIGINAL WITH ITS COPIES";
    rows[0].insert(rows[0].end(), {"COPIES", "THEIR LASTUPDATETIME"});
    for (const CsvFamily& family : kind.families) {
        std::vector<std::string>& row = addRow(family.ref, family.counts);
        row.insert(row.end(),
                   {std::to_string(family.copies.size()), orUnknown(copyStampsInWords(family.copies).english())});
    }
    return table(std::move(rows));
}

/// The storm may be on another kind than the one asked for.
std::string otherKinds(const WriteHistory& history, const KindWrites& shown)
{
    constexpr std::size_t mostKinds = 5;
    std::vector<std::string> others;
    for (const KindWrites& kind : history.kinds) {
        if (&kind != &shown && kind.counts.all() > 0 && others.size() < mostKinds)
            others.push_back(concat(kind.kind, " (", std::to_string(kind.counts.all()), ")"));
    }
    if (others.empty())
        return {};
    return concat("\n", Message::tr("Other kinds with writes, for --kind: %1.").arg(join(others, ", ")).english(),
                  "\n");
}

std::string clusterText(const WriteHistory& history, const KindWrites& kind, const WritesQuery& query)
{
    std::vector<Message> head{Message::joined({Message::verbatim(kind.kind), writesInWords(history, kind)}, ": ")};
    if (const auto window = history.auditWindow)
        head.push_back(Message::tr("The audit log runs from %1 to %2.").arg(window->begin).arg(window->end));
    if (!kind.objects.empty())
        head.push_back(writeLimitsInWords(kind));
    if (query.duration)
        head.push_back(Message::tr("The rates below are over the %1 given with --duration.").arg(*query.duration));

    std::string text = concat(Message::joined(head, "\n").english(), "\n", patternTable(history, kind, query),
                              objectTable(kind), otherKinds(history, kind));
    if (!kind.sources.seesEveryWrite() || !kind.sources.bodies)
        text += concat("\n", Message::tr("To record every write with its content:").english(), "\n  ",
                       watchCommand(kind.type()).english(), "\n");
    if (!kind.sources.audit)
        text += concat("\n", Message::tr("To see every request and who sent it:").english(), "\n  ", auditLogsCommand,
                       "\n");
    return text;
}

} // namespace

std::string writesText(const Snapshot& snapshot, const WritesQuery& query)
{
    std::vector<std::string> clusters;
    for (const Cluster& cluster : snapshot.clusters()) {
        const auto& history = cluster.derived<WriteHistory>();
        KindWrites none;
        const std::string heading = snapshot.clusters().size() > 1
            ? concat(trimmed(Message::tr("Cluster %1 %2").arg(cluster.index() + 1).arg(cluster.id()).english()), "\n")
            : "";
        clusters.push_back(heading + clusterText(history, query.in(history, none), query));
    }
    return join(clusters, "\n");
}

} // namespace gs
