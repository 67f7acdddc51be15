#include "core/analysis/containers/PastEvents.h"
#include "core/analysis/relations/Relations.h"
#include "core/rules/platform/workloads/LivePods.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// Failed Jobs are kept for as long as nobody deletes them.
constexpr auto recentFailure = 24h;

struct Failure {
    std::string_view reason;
    std::optional<Time> time;
    Evidence evidence;
};

std::optional<Failure> failureOf(const Cluster& cluster, const Object& job)
{
    if (const Condition failed = conditionOf(job, "Failed"); failed.isTrue())
        return Failure{failed.reason, failed.since, Evidence::of(failed, job.ref())};
    // `describe` prints no conditions.
    const auto event = job.latest().encoding == Encoding::Built
        ? latestWarning(cluster, job.ref(), {"BackoffLimitExceeded", "DeadlineExceeded"})
        : std::nullopt;
    if (!event)
        return std::nullopt;
    return Failure{event->reason, event->last,
                   Evidence::of(event->messageValue, job.ref(), Message::tr("Event %1").arg(event->reason))};
}

/// Says how the container that failed last ended.
void addLastRun(const Cluster& cluster, const Object& job, Finding& finding)
{
    const Object* lastPod = nullptr;
    Value last;
    for (const Object* pod : podsBehind(cluster, job.ref())) {
        finding.alsoAbout.push_back(pod->ref());
        for (const Value status : containerStatuses(*pod)) {
            if (hasFailed(status) && lastEnd(status)["finishedAt"].time() >= lastEnd(last)["finishedAt"].time()) {
                lastPod = pod;
                last = status;
            }
        }
    }
    if (!lastPod)
        return;
    const std::string name = job.ref().qualifiedName();
    const Value code = lastEnd(last)["exitCode"];
    const Value limit = containerSpec(*lastPod, last["name"].text()).at("resources.limits.memory");
    finding.chain = {job.ref(), lastPod->ref()};
    finding.evidence.push_back(Evidence::of(ranOutOfMemory(last) ? lastEnd(last)["reason"] : code, lastPod->ref(),
                                            Message::tr("Why it last ended")));
    if (ranOutOfMemory(last)) {
        finding.title = Message::tr("Job %1 has failed: it runs out of memory").arg(name);
        finding.evidence.push_back(Evidence::of(limit, lastPod->ref(), Message::tr("Its limit")));
        finding.insight = Insight::Computed;
    } else if (code) {
        finding.title = Message::tr("Job %1 has failed: container %2 ends with exit code %3")
                            .arg(name)
                            .arg(last["name"].text())
                            .arg(code.text());
        addLastWords(cluster, *lastPod, last, finding);
    }
}

Finding failedJob(const Cluster& cluster, const Object& job, const Failure& failure)
{
    const std::string name = job.ref().qualifiedName();
    Finding finding{.title = Message::tr("Job %1 has failed").arg(name),
                    .detail = Message::tr("It starts no further pod, so its work stays undone until it is run again."),
                    .subject = job.ref(),
                    .since = failure.time,
                    .evidence = {failure.evidence},
                    .remedy = Message::tr("Mend what the log of its last pod complains of, then run the Job again.")};
    if (failure.reason != "DeadlineExceeded") {
        addLastRun(cluster, job, finding);
        return finding;
    }
    finding.title = Message::tr("Job %1 has failed: it did not finish within its deadline").arg(name);
    finding.evidence.push_back(Evidence::of(job.spec()["activeDeadlineSeconds"], job.ref(), Message::tr("Its limit")));
    finding.remedy = Message::tr("Find what kept its pods from starting or finishing, or raise activeDeadlineSeconds.");
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    std::map<ObjectRef, Objects> series;
    for (const Object* job : collected(cluster, report, kinds::Job)) {
        const Value owner = job->metadata()["ownerReferences"].item(0);
        // An operator reports on the Jobs that it makes, and knows whether they matter.
        if (!owner)
            series[job->ref()].push_back(job);
        else if (owner["kind"].text() == kinds::CronJob.name)
            series[ObjectRef::of(kinds::CronJob, job->ns(), owner["name"].text())].push_back(job);
    }
    for (auto& [owner, jobs] : series) {
        std::ranges::stable_sort(jobs, std::greater(), &Object::created);
        std::vector<std::pair<const Object*, Failure>> inARow;
        for (const Object* job : jobs) {
            if (const auto failure = failureOf(cluster, *job))
                inARow.emplace_back(job, *failure);
            else if (job->status()["succeeded"].integer() > 0 || conditionOf(*job, "Complete").isTrue())
                break;
        }
        if (inARow.empty())
            continue;
        const auto& [job, failure] = inARow.front();
        const Object* cronJob = cluster.find(owner);
        const bool picked = isPicked(cluster, *job);
        if ((!picked && outlasted(cluster, failure.time, recentFailure))
            || (failure.time && cronJob && cronJob->status()["lastSuccessfulTime"].time() > failure.time))
            continue;
        Finding finding = failedJob(cluster, *job, failure);
        // The next run may well succeed.
        const bool once = owner.is(kinds::CronJob) && inARow.size() == 1 && !picked;
        finding.severity = once ? Severity::Info : afterGrace(cluster, std::nullopt, 0min);
        finding.facts = {{"failuresInARow", std::int64_t(inARow.size())}};
        report.add(std::move(finding));
    }
}

} // namespace

Rule jobFailedRule()
{
    return {"job-failed", Message::tr("A Job has failed, and no later run has succeeded"), needs(kinds::Job), check,
            Insight::Symptom};
}

} // namespace gs::platform
