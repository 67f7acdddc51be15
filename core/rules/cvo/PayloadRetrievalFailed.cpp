#include "core/analysis/Events.h"
#include "core/analysis/sync/AttemptWords.h"
#include "core/analysis/sync/ReleaseRetrieval.h"
#include "core/analysis/update/UpdateRefusal.h"
#include "core/base/Text.h"
#include "core/rules/cvo/CvoRules.h"

namespace gs {

namespace {

/// Why a workload could not pull or run the release image.
struct Cause {
    ObjectRef about;
    Value message;
};

std::optional<Cause> pullFailureIn(const Object& pod)
{
    for (const std::string_view list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value container : pod.status()[list]) {
            const Value waiting = container.at("state.waiting");
            const std::string_view reason = waiting["reason"].text();
            if (contains(reason, "ImagePull") || reason == "InvalidImageName" || reason == "SignatureValidationFailed")
                return Cause{pod.ref(), waiting["message"] ? waiting["message"] : waiting["reason"]};
        }
    }
    return std::nullopt;
}

/// At its deadline a Job's pod is deleted, so the pull error survives only in events.
std::optional<Cause> pullFailureInEvents(const Cluster& cluster, std::string_view workload)
{
    std::optional<Cause> latest;
    for (const Event& event : eventsIn(cluster, cvoNamespace)) {
        if (event.isWarning && event.subject.name.starts_with(workload.empty() ? "version-" : workload)
            && event.message.starts_with("Failed to pull image"))
            latest = Cause{event.subject, event.messageValue};
    }
    return latest;
}

std::string_view imageOf(const Object& workload)
{
    const Value pod = workload.ref().is(kinds::Job) ? workload.spec().at("template.spec") : workload.spec();
    return pod["containers"].item(0)["image"].text();
}

/// All that the case shows of the latest download.
struct Retrieval {
    const Object* version = nullptr;
    Condition reported;
    const ReleaseDownload* logged = nullptr;
    std::string image;
    const Object* job = nullptr;
    const Object* pod = nullptr;
    std::optional<Cause> cause;

    explicit Retrieval(const Cluster& cluster)
        : version(cluster.clusterVersion())
        , reported(retrievalFailureOf(cluster))
    {
        for (const ReleaseDownload& download : cluster.derived<SyncHistory>().downloads) {
            if (download.verdict != SyncVerdict::Open)
                logged = download.verdict == SyncVerdict::Failed ? &download : nullptr;
        }
        image = before(after(reported.message, "image=\""), "\"");
        if (image.empty() && version)
            image = version->spec().at("desiredUpdate.image").text();
        if (image.empty() && logged && contains(logged->target, "/"))
            image = logged->target;
        for (const Object* workload : retrievalWorkloads(cluster)) {
            // Failed Jobs of earlier requests stay behind.
            if (image.empty() || imageOf(*workload).empty() || imageOf(*workload) == image)
                (workload->ref().is(kinds::Job) ? job : pod) = workload;
        }
        if (pod && job && !pod->name().starts_with(job->name()))
            pod = nullptr;
        if (image.empty() && (job || pod))
            image = imageOf(job ? *job : *pod);
        cause = pod ? pullFailureIn(*pod) : std::nullopt;
    }

    bool workloadFailed() const
    {
        return cause || (job && conditionOf(*job, "Failed").isTrue())
            || (!job && pod && pod->status()["phase"].text() == "Failed");
    }

    /// Status is written only when a try ends, so the first try's trouble shows in its workload alone.
    bool failed() const
    {
        if (reported)
            return true;
        if (!version || (version->latest().partial && !conditionOf(*version, "ReleaseAccepted")))
            return workloadFailed() || logged;
        const Value wanted = version->spec()["desiredUpdate"];
        const std::string_view by = wanted["image"].text().empty() ? "version" : "image";
        const bool pending = conditionOf(*version, "Progressing").reason == "DownloadingUpdate"
            || (!wanted[by].text().empty() && wanted[by].text() != version->status()["desired"][by].text());
        // The pod of a withdrawn request stays behind, failed, with its last pull error.
        const bool stillPulling = cause && pod->status()["phase"].text() != "Failed";
        return workloadFailed() && (pending || stillPulling);
    }
};

void describeDownload(Finding& finding, const Cluster& cluster, Retrieval retrieval)
{
    const auto addStep = [&](const ObjectRef& step) {
        if (!step.empty() && std::ranges::find(finding.chain, step) == finding.chain.end())
            finding.chain.push_back(step);
    };
    if (retrieval.job) {
        addStep(retrieval.job->ref());
        if (const Condition failed = conditionOf(*retrieval.job, "Failed"))
            finding.evidence.push_back(Evidence::of(failed, retrieval.job->ref()));
    }
    if (retrieval.pod)
        addStep(retrieval.pod->ref());
    if (retrieval.logged) {
        if (finding.chain.size() == 1)
            addStep(retrieval.logged->workload);
        finding.evidence.push_back({retrieval.logged->last.source, Message::tr("The operator gives up a try")});
    }
    if (!retrieval.cause)
        retrieval.cause = pullFailureInEvents(cluster, retrieval.job ? retrieval.job->name() : "");

    finding.detail
        = Message::tr("The operator runs the release image on its own node to copy the manifests out of it, "
                      "and allows two minutes for that. The cluster stays on its present release meanwhile.");
    finding.remedy = Message::tr("Correct the digest, or give the control-plane nodes access to the registry: mirror, "
                                 "proxy and pull secret. To withdraw the request: `oc adm upgrade --clear`");
    if (retrieval.cause) {
        if (!retrieval.pod)
            addStep(retrieval.cause->about);
        finding.evidence.push_back(
            Evidence::of(retrieval.cause->message, retrieval.cause->about, Message::tr("The pull fails")));
        finding.detail = Message::joined(
            {finding.detail, Message::tr("The kubelet says: %1").arg(retrieval.cause->message.text())});
        finding.facts.push_back({"pullError", retrieval.cause->message.string()});
        finding.nextStep
            = Message::tr("Try the pull on a control-plane node: `oc debug node/NODE -- chroot /host crictl pull %1`")
                  .arg(retrieval.image.empty() ? "IMAGE" : retrieval.image);
    } else {
        finding.alternatives = {
            Message::tr("The image does not exist: the pod's events say \"manifest unknown\"."),
            Message::tr(
                "The registry is out of reach or refuses the pull secret: they show a network error or \"unauthorized\"."),
            Message::tr("The pull takes over two minutes: they show Pulling and no error.")};
        finding.nextStep
            = Message::tr("The pull error is in the events of the pod: `oc get events -n %1`").arg(cvoNamespace);
    }
    finding.suspects.assign(finding.chain.begin() + 1, finding.chain.end());
}

void check(const Cluster& cluster, Report& report)
{
    // Status gives the same reason for a release that was refused before any download, which has a rule of its own.
    if (refusalOf(cluster).kind == RefusalKind::Signature)
        return;
    const Retrieval retrieval(cluster);
    if (!retrieval.failed()) {
        if (!retrieval.version || retrieval.version->damaged()
            || (retrieval.version->latest().partial && !conditionOf(*retrieval.version, "ReleaseAccepted")))
            report.cannotTell();
        return;
    }
    Finding finding{.severity = Severity::Error,
                    .title = Message::tr("The update cannot start: the release image cannot be downloaded"),
                    .subject = retrieval.version ? retrieval.version->ref()
                                                 : ObjectRef::of(kinds::ClusterVersion, "", "version"),
                    .since = retrieval.reported.since,
                    .facts = {retrieval.image.empty() ? Fact{"image", {}} : Fact{"image", retrieval.image}},
                    .role = ChainRole::Headline};
    finding.chain = {finding.subject};
    if (retrieval.reported)
        finding.evidence.push_back(Evidence::of(retrieval.reported, finding.subject));
    describeDownload(finding, cluster, retrieval);
    report.add(std::move(finding));
}

} // namespace

Rule payloadRetrievalFailedRule()
{
    return {"cvo-payload-retrieval-failed", Message::tr("The release image of a requested update cannot be retrieved"),
            Message::tr("ClusterVersion and the operator's namespace: oc adm inspect clusterversion/version "
                        "ns/openshift-cluster-version"),
            check};
}

} // namespace gs
