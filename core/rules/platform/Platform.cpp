#include "core/rules/platform/Platform.h"

#include "core/analysis/ClusterSummary.h"
#include "core/base/AdvisedCommand.h"
#include "core/base/Shorten.h"
#include "core/model/Snapshot.h"
#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// The installer gives up after 20 minutes for the bootstrap and 40 for the operators.
constexpr auto usualInstall = 60min;
constexpr auto usualWaitForOperators = 40min;
constexpr std::size_t namesInASentence = 3;
constexpr std::size_t siblingsShown = 20;

/// Tables have no history. In an install the cluster version is not available yet, some operator has no version yet,
/// and no operator is older than the install.
bool tablesShowEarlyInstall(const Cluster& cluster)
{
    if (const Object* version = cluster.clusterVersion()) {
        const Condition progressing = conditionOf(*version, "Progressing");
        if (paste::statedAge(progressing.value))
            return conditionOf(*version, "Available").isFalse() && progressing.isTrue()
                && paste::isStatedYounger(progressing.value, usualInstall);
    }
    bool lacksVersion = false;
    for (const Object* clusterOperator : cluster.all(kinds::ClusterOperator)) {
        const Condition available = conditionOf(*clusterOperator, "Available");
        if (!available)
            continue;
        if (!paste::isStatedYounger(available.value, usualWaitForOperators))
            return false;
        lacksVersion = lacksVersion || !clusterOperator->status()["versions"].findItem("name", "operator")["version"];
    }
    return lacksVersion;
}

struct Origin {
    bool isPaste = false;

    static Origin build(const Cluster& cluster)
    {
        const auto isPasted = [](const Object& object) { return object.latest().encoding == Encoding::Built; };
        const auto isInPaste = [&](const Log& log) { return cluster.snapshot().index(log.file).format == "paste"; };
        return {!cluster.capturedAt() && std::ranges::all_of(cluster.logs(), isInPaste)
                && std::ranges::all_of(cluster.objects(), isPasted)};
    }
};

} // namespace

Message needs(Kind kind)
{
    const bool namespaced = kind == kinds::Pod || kind == kinds::Deployment;
    if (namespaced)
        return Message::tr("Pods and Deployments: `oc adm must-gather`, or `oc adm inspect ns/NAMESPACE`.");
    const Message resource = kind == kinds::Machine ? advisedCommand("machines.machine.openshift.io -A")
        : kind == kinds::PersistentVolumeClaim      ? advisedCommand("pvc,pv,storageclass -A")
                                                    : Message::verbatim(pluralOf(kind.name));
    return Message::tr("%1 objects: `oc get %2 -o yaml`.").arg(kind.name).arg(resource);
}

Objects collected(const Cluster& cluster, Report& report, Kind kind)
{
    if (!cluster.covers(kind))
        report.cannotTell(needs(kind));
    return cluster.all(kind);
}

bool outlasted(const Cluster& cluster, std::optional<Time> since, Duration grace)
{
    // A paste does not say when it was made: that the fault is the latest thing in it does not make the fault young.
    return cluster.age(since).value_or(grace) >= grace || cluster.derived<Origin>().isPaste;
}

Severity afterGrace(const Cluster& cluster, std::optional<Time> since, Duration grace)
{
    return outlasted(cluster, since, grace) && !isEarlyInInstall(cluster) ? Severity::Warning : Severity::Info;
}

bool isEarlyInInstall(const Cluster& cluster)
{
    const UpdateState state = cluster.derived<ClusterSummary>().state;
    if (state == UpdateState::Unknown)
        return tablesShowEarlyInstall(cluster);
    return state == UpdateState::Installing
        && !outlasted(cluster, cluster.clusterVersion()->status()["history"].item(0)["startedTime"].time(),
                      usualInstall);
}

std::string excerpt(std::string_view text, std::size_t bytes)
{
    return shortened(onOneLine(text), bytes);
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

Message someOf(const std::vector<std::string>& names)
{
    if (names.size() <= namesInASentence + 1)
        return Message::verbatim(join(names, ", "));
    return Message::tr("%1 and %2 more")
        .arg(join({names.begin(), names.begin() + namesInASentence}, ", "))
        .arg(names.size() - namesInASentence);
}

Message namespaceFlag(const ObjectRef& ref)
{
    return ref.ns.empty() ? Message() : advisedCommand(" -n %1").arg(ref.ns);
}

void append(std::vector<ObjectRef>& refs, const std::vector<ObjectRef>& more)
{
    refs.insert(refs.end(), more.begin(), more.end());
}

void AlikeFindings::reportTo(Report& report) &&
{
    for (auto& [group, findings] : m_groups) {
        std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
        Finding first = std::move(findings.front());
        std::vector<std::string> names{first.subject.qualifiedName()};
        for (Finding& sibling : std::span(findings).subspan(1)) {
            names.push_back(sibling.subject.qualifiedName());
            first.alsoAbout.push_back(sibling.subject);
            append(first.alsoAbout, sibling.alsoAbout);
            append(first.suspects, sibling.suspects);
            std::ranges::copy(sibling.accountsFor, std::back_inserter(first.accountsFor));
            std::erase_if(sibling.evidence, [](const Evidence& evidence) { return !evidence.source.valid(); });
            sibling.chain = {sibling.subject};
            if (first.explains.size() < siblingsShown)
                first.explains.push_back(std::move(sibling));
        }
        if (names.size() > 1) {
            first.title = Message::tr("%1 (and %n more like it)", nullptr, std::ssize(names) - 1).arg(first.title);
            first.facts.push_back({"alike", std::move(names)});
        }
        report.add(std::move(first));
    }
}

} // namespace gs::platform
