#include "core/analysis/diff/ValueDiff.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/rules/writes/WriteRules.h"

namespace gs::storms {

namespace {

constexpr std::string_view stampField = "status.lastUpdateTime";
constexpr std::size_t fewestStamps = 2;
/// A new copy gets up to three status writes, and one that lags behind catches up with one more.
constexpr std::size_t normalWritesToCopy = 4;
/// olm-operator syncs each original at least every five minutes, with jitter.
constexpr auto longestPause = 15min;

Value stampOf(const ObjectWrites& csv)
{
    return csv.object ? csv.object->status()["lastUpdateTime"] : Value();
}

/// Copies whose lastUpdateTime was rewritten to a value that the original never had.
std::optional<Finding> fromDiffs(const Cluster& cluster, const WriteHistory& history, const CsvFamily& family)
{
    // When only the original's message changes, a copy rightly follows with nothing but the time.
    std::set<std::string> inherited;
    if (family.original) {
        inherited.insert(jsonQuoted(stampOf(*family.original).text()));
        for (const Write& write : family.original->writes) {
            if (const ChangedField* change = write.change(stampField))
                inherited.insert({change->before, change->after});
        }
    }
    const Storm storm = stormOnCopies(family, [&](const ObjectWrites& copy, const Write& write) {
        return write.type == WriteClass::TimestampOnly && write.fields() == stampField
            && !inherited.contains(write.change(stampField)->after)
            && (!write.isNet || copy.stamp != CopyStamp::Earlier);
    });
    if (storm.writes.size() < fewestStamps)
        return std::nullopt;
    const KindWrites& csvs = history.csvs();
    Finding finding = storm.finding(cluster, csvs, family.ref);
    if (!family.original && !csvs.sources.audit && !csvs.sources.etcd)
        finding.certainty = Certainty::Inferred;
    finding.title = Message::tr("OLM keeps rewriting %n {copy|copies} of %1, changing only status.lastUpdateTime",
                                nullptr, std::int64_t(storm.objects()))
                        .arg(family.ref.name);
    finding.detail = Message::joined({Message::tr("At least %1 writes by %2 changed nothing but that time.")
                                          .arg(storm.writes.size())
                                          .arg(storm.writerInWords()),
                                      storm.paceInWords(history)});
    return finding;
}

/// Without bodies: copies are stored again and again while the original is synced but stays as it is.
std::optional<Finding> fromRequests(const Cluster& cluster, const WriteHistory& history, const CsvFamily& family)
{
    if (!family.original || family.original->counts[WriteClass::NoOp] == 0)
        return std::nullopt;
    std::set<Time> changes;
    for (const Write& write : family.original->writes) {
        if (isStored(write.type) && write.time)
            changes.insert(*write.time);
    }
    std::map<std::pair<const ObjectWrites*, Time>, std::size_t> sinceChange;
    const Storm storm = stormOnCopies(family, [&](const ObjectWrites& copy, const Write& write) {
        if (write.type != WriteClass::Uncompared || !write.request || !write.request->toStatus)
            return false;
        const auto next = changes.upper_bound(write.request->time);
        return ++sinceChange[{&copy, next == changes.end() ? Time::max() : *next}] > normalWritesToCopy;
    });
    if (storm.writes.size() < fewestStamps || 2 * storm.objects() < family.copies.size())
        return std::nullopt;
    Finding finding = storm.finding(cluster, history.csvs(), family.ref);
    finding.certainty = Certainty::Inferred;
    finding.title
        = Message::tr("OLM keeps rewriting the status of %n {copy|copies} of %1 while the original does not change",
                      nullptr, std::int64_t(storm.objects()))
              .arg(family.ref.name);
    finding.detail = Message::joined(
        {Message::tr(
             "The audit log has no bodies, but the resourceVersions sent show that %1 stored at least %2 writes that copying does not need.")
             .arg(storm.writerInWords())
             .arg(storm.writes.size()),
         storm.paceInWords(history)});
    return finding;
}

/// In one snapshot: copies that are stamped later than the original, and otherwise in step with it.
std::optional<Finding> fromSnapshot(const Cluster& cluster, const CsvFamily& family)
{
    Finding finding{.certainty = Certainty::Inferred, .subject = family.ref, .role = ChainRole::Aside};
    std::int64_t stamped = 0;
    std::optional<Time> newest;
    for (const ObjectWrites* copy : family.copies) {
        if (copy->stamp != CopyStamp::Later)
            continue;
        // Of two captures, the later may simply hold a newer state.
        const Object& original = *family.original->object;
        const auto isInStep = [&](std::string_view key) {
            return diffValues(original.status()[key], copy->object->status()[key]).empty();
        };
        if (!isInStep("phase") || !isInStep("lastTransitionTime") || !isInStep("conditions"))
            continue;
        newest = std::max(newest, stampOf(*copy).time());
        if (stamped++ == 0)
            finding.evidence.push_back(
                Evidence::of(stampOf(*family.original), family.ref, Message::tr("The original")));
        if (stamped <= 2)
            finding.evidence.push_back(Evidence::of(stampOf(*copy), copy->ref, Message::tr("A copy, stamped later")));
    }
    if (stamped == 0 || 2 * std::size_t(stamped) < family.copies.size())
        return std::nullopt;
    const auto age = cluster.age(newest);
    finding.severity = age > longestPause ? Severity::Info : Severity::Warning;
    finding.title = Message::tr("%n {copy|copies} of %1 {has|have} a later status.lastUpdateTime than the original",
                                nullptr, stamped)
                        .arg(family.ref.name);
    finding.detail
        = Message::tr(
              "The rest of their status is the original's. The newest stamp is %1. One snapshot cannot show the rate.")
              .arg(*newest);
    return finding;
}

/// Someone has read the field several times by hand, and it kept moving.
std::optional<Finding> fromReadings(const Cluster& cluster, const ObjectWrites& csv)
{
    if (!csv.object || !csv.object->latest().partial || csv.counts[WriteClass::Meaningful] > 0)
        return std::nullopt;
    const auto stampIn = [&](const ObjectVersion& version, Finding& finding) {
        const DocumentPtr reading = cluster.snapshot().parse(version);
        const Value stamp = reading->root().at(stampField);
        const Evidence evidence
            = stamp.source().valid() ? Evidence::of(stamp, csv.ref) : Evidence{version.source, {}, {}, csv.ref};
        if (finding.evidence.empty() || finding.evidence.back().source != evidence.source)
            finding.evidence.push_back(evidence);
        return stamp.time().value_or(Time());
    };
    Finding finding{.certainty = Certainty::Inferred, .subject = csv.ref, .role = ChainRole::Aside};
    std::vector<Duration> pauses;
    for (const Write& write : csv.writes) {
        if (write.fields() != stampField)
            continue;
        const Time earlier = stampIn(*write.before, finding);
        const Duration pause = stampIn(*write.after, finding) - earlier;
        finding.since = finding.since.value_or(earlier);
        if (pause > 0s && pause <= longestPause)
            pauses.push_back(pause);
    }
    if (pauses.size() < fewestStamps)
        return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax(pauses);
    finding.title = Message::tr("The status.lastUpdateTime of %1 keeps advancing").arg(csv.ref.name);
    finding.detail
        = Message::tr(
              "%1 readings are %2 to %3 apart. They do not show whether this CSV is a copy, or whether anything else changed.")
              .arg(finding.evidence.size())
              .arg(shortest)
              .arg(longest);
    finding.facts = {{"readings", std::int64_t(finding.evidence.size())}};
    finding.alternatives
        = {Message::tr(
               "An original that has failed with NoOperatorGroup is stamped at every sync too: status.reason tells."),
           Message::tr("A flapping original moves the time of its copies: then status.conditions grows as well.")};
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const auto& history = cluster.derived<WriteHistory>();
    if (history.csvs().families.empty() && !history.auditWindow)
        return report.cannotTell();
    for (const CsvFamily& family : history.csvs().families) {
        auto finding = fromDiffs(cluster, history, family);
        if (!finding)
            finding = fromRequests(cluster, history, family);
        if (!finding)
            finding = fromSnapshot(cluster, family);
        if (!finding && family.copies.size() + (family.original != nullptr) == 1)
            finding = fromReadings(cluster, family.original ? *family.original : *family.copies.front());
        if (!finding)
            continue;
        const auto copies = family.copies.empty() ? std::nullopt : std::optional(std::int64_t(family.copies.size()));
        finding->facts.insert(finding->facts.begin(), Fact::of("copies", copies));
        finding->detail = Message::joined(
            {finding->detail,
             Message::tr(
                 "This is the mark of bug 1905599: olm-operator stamps each copy with the current time, finds that it differs from the original, and writes it again at the next sync.")});
        finding->remedy = remedyFor(
            cluster, "1905599",
            Message::tr(
                "Update to a release with the fix. OpenShift 4.1 to 4.4, early 4.5, and 4.6 up to 4.6.8 are affected."),
            Message::tr("Until then, an OperatorGroup with fewer target namespaces means fewer copies to write."));
        finding->nextStep = finding->certainty == Certainty::Inferred ? askForWatch(kinds::ClusterServiceVersion)
                                                                      : askForOlmVersion();
        report.add(std::move(*finding));
    }
}

} // namespace

Rule timestampLoopRule()
{
    return {"copied-csv-timestamp-loop", Message::tr("OLM rewrites copied CSVs without end, changing only a timestamp"),
            csvsNeeded(), check};
}

} // namespace gs::storms
