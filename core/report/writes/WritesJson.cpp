#include "core/analysis/writes/VersionBody.h"
#include "core/base/Text.h"
#include "core/report/CommonJson.h"
#include "core/report/writes/WritesReport.h"

#include <cmath>

namespace gs {

namespace {

std::optional<double> rounded(std::optional<double> figure)
{
    constexpr double scale = 1000;
    return figure ? std::optional(std::round(*figure * scale) / scale) : std::nullopt;
}

void writeFigures(JsonWriter& json, const WriteCounts& counts, const WriteSources& sources)
{
    const WriteFigures figures(counts, sources);
    const auto countIf = [&](const std::optional<std::int64_t>& known, WriteClass type) {
        return known ? std::optional(counts[type]) : std::nullopt;
    };
    json.field("requests", figures.requests);
    json.field("stored", figures.stored);
    json.field("timestampOnly", figures.timestampOnly);
    json.field("meaningful", figures.meaningful);
    json.field("conflicts", figures.conflicts);
    json.field("storedAtLeast", figures.storedAtLeast);
    json.field("creates", countIf(figures.storedAtLeast, WriteClass::Created));
    json.field("deletes", countIf(figures.storedAtLeast, WriteClass::Deleted));
    json.field("bookkeepingOnly", countIf(figures.meaningful, WriteClass::BookkeepingOnly));
    json.field("uncompared", countIf(figures.storedAtLeast, WriteClass::Uncompared));
    json.field("noOps", figures.noOps);
    json.field("refused", countIf(figures.requests, WriteClass::Refused));
    json.field("undecided", countIf(figures.requests, WriteClass::Undecided));
}

/// Puts writes into JSON, one to a line. There can be millions, so what repeats is quoted only once.
class WriteLines {
public:
    const std::string& of(const Write& write)
    {
        const std::string time = write.time ? concat("\"", formatTime(*write.time), "\"") : "null";
        m_line.assign(R"({"time":)").append(write.timeIsEstimate ? R"(null,"estimatedTime":)" : "").append(time);
        m_line.append(writerMembers(write.writer)).append(R"(,"class":")").append(writeClassId(write.type));
        m_line.append(write.isNet ? R"(","net":true,"changes":[)" : R"(","changes":[)");
        for (const ChangedField& change : write.changes()) {
            m_line.append(m_line.back() == '[' ? R"({"path":)" : R"(,{"path":)").append(jsonQuoted(change.path));
            m_line.append(R"(,"before":)").append(orNull(change.before));
            m_line.append(R"(,"after":)").append(orNull(change.after)).append("}");
        }
        return m_line.append("]}");
    }

private:
    static std::string_view orNull(std::string_view json) { return json.empty() ? "null" : json; }

    const std::string& writerMembers(const Writer* writer)
    {
        std::string& members = m_writers[writer];
        if (members.empty() && writer && !writer->user.empty())
            members = concat(R"(,"writer":)", jsonQuoted(writer->user), R"(,"userAgent":)", jsonQuoted(writer->agent));
        else if (members.empty())
            members = concat(R"(,"writer":)", writer && !writer->agent.empty() ? jsonQuoted(writer->agent) : "null");
        return members;
    }

    std::map<const Writer*, std::string> m_writers;
    std::string m_line;
};

void writeObject(JsonWriter& json, const KindWrites& kind, const ObjectWrites& object)
{

    writeRef(json.key("subject"), object.ref);
    json.field("copiedFrom", object.isCopy ? ifKnown(kind.families[object.family].ref.ns) : std::nullopt);
    json.field("isCopy", object.isCopy);
    json.field("againstOriginal", copyStampInWords(object.stamp));
    writeFigures(json, object.counts, kind.sources);
    json.key("writes").array([&] {
        WriteLines lines;
        for (const Write& write : object.writes)
            json.raw(lines.of(write));
    });
}

void writeFamily(JsonWriter& json, const KindWrites& kind, const CsvFamily& family)
{
    writeRef(json.key("subject"), family.ref);
    json.field("copies", family.copies.size());
    json.field("inferred", family.inferred);
    writeFigures(json, family.counts, kind.sources);
    const Object* original = family.original ? family.original->object : nullptr;
    const Value manager = original ? lastManagerIn(original->metadata()) : Value();
    json.field("lastWriter", ifKnown(manager["manager"].text()));
    json.field("lastWrittenAt", manager["time"].time());
    json.key("phases").array([&] {
        for (const PhaseEntry& entry : family.phases) {
            json.object([&] {
                json.field("time", entry.time);
                json.field("phase", entry.phase);
                json.field("reason", entry.reason);
            });
        }
    });
}

void writePattern(JsonWriter& json, const WriteHistory& history, const WritePattern& pattern, const WritesQuery& query)
{
    const Write& example = pattern.example();
    const auto rate = pattern.perMinute(query.duration);
    const std::string_view clock = query.duration ? "duration"
        : pattern.spanIsEstimate                  ? "object-timestamps"
                                                  : "capture-times";
    if (pattern.family)
        writeRef(json.key("original"), pattern.family->ref);
    json.field("ofCopies", pattern.ofCopies());
    json.field("class", writeClassId(example.type));
    json.field("fields", ifKnown(example.fields()));
    json.field("writer", ifKnown(example.writerName()));
    json.field("writes", pattern.writes.size());
    json.field("objects", pattern.objects);
    json.field("namespaces", pattern.namespaces);
    json.field("perMinute", rounded(rate));
    json.field("rateFrom", rate ? std::optional(clock) : std::nullopt);
    json.field("shareOfAllWrites", rounded(history.shareOfAll(std::int64_t(pattern.writes.size()))));
}

} // namespace

void printWritesJson(const Snapshot& snapshot, const WritesQuery& query,
                     const std::function<void(std::string_view)>& print)
{
    std::deque<KindWrites> absent;
    std::vector<const KindWrites*> kinds;
    WriteCounts totals;
    WriteSources sources;
    std::optional<std::int64_t> allWrites;
    for (const Cluster& cluster : snapshot.clusters()) {
        const auto& history = cluster.derived<WriteHistory>();
        const KindWrites& kind = *kinds.emplace_back(&query.in(history, absent.emplace_back()));
        totals += kind.counts;
        for (const auto source : {&WriteSources::audit, &WriteSources::etcd, &WriteSources::watch,
                                  &WriteSources::snapshots, &WriteSources::bodies})
            sources.*source |= kind.sources.*source;
        if (history.allWrites)
            allWrites = allWrites.value_or(0) + *history.allWrites;
    }
    print(resultJson(snapshot, [&](JsonWriter& json) {
        const auto list = [&](std::string_view name, auto entries, const auto& writeEntry) {
            json.key(name).array([&] {
                for (std::size_t cluster = 0; cluster < kinds.size(); ++cluster) {
                    for (const auto& entry : kinds[cluster]->*entries) {
                        json.object([&] {
                            json.field("cluster", cluster);
                            writeEntry(cluster, entry);
                        });
                        print(json.take());
                    }
                }
            });
        };
        json.field("kind", query.kind.name);
        json.key("totals").object([&] {
            writeFigures(json, totals, sources);
            json.field("writesToAllKinds", allWrites);
        });
        json.key("limits").array([&] {
            for (const KindWrites* kind : kinds)
                json.value(writeLimitsInWords(*kind));
        });
        list("groups", &KindWrites::patterns, [&](std::size_t cluster, const WritePattern& pattern) {
            writePattern(json, snapshot.clusters()[cluster].derived<WriteHistory>(), pattern, query);
        });
        list("originals", &KindWrites::families,
             [&](std::size_t cluster, const CsvFamily& family) { writeFamily(json, *kinds[cluster], family); });
        list("objects", &KindWrites::objects,
             [&](std::size_t cluster, const ObjectWrites& object) { writeObject(json, *kinds[cluster], object); });
        writeCoverage(json, snapshot);
    }));
}

} // namespace gs
