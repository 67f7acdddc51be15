#include "core/analysis/admission/Refusals.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/containers/PastEvents.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using namespace std::chrono_literals;

/// A controller that is refused tries again within some 17 minutes.
constexpr Duration longestBackOff = 20min;

std::optional<Event> latestRefusal(const Cluster& cluster, const ObjectRef& ref)
{
    static const Pattern refused("forbidden|denied|webhook|is invalid");
    const Object* object = cluster.find(ref);
    if (object && hasOvercome(*object, "FailedCreate"))
        return std::nullopt;
    auto event = latestWarning(cluster, ref, {"FailedCreate"});
    return event && refused.matches(event->message) && ageOf(cluster, *event).value_or(0s) < longestBackOff
        ? event
        : std::nullopt;
}

std::vector<ObjectRef> setsOf(const Cluster& cluster, const Object& deployment, std::string_view answer)
{
    static const Pattern podPrefix(R"re(pods "(\S+)-(?:[a-z0-9]{5})?")re");
    std::set<ObjectRef> sets;
    if (const auto named = podPrefix.find(answer))
        sets.insert(ObjectRef::of(kinds::ReplicaSet, deployment.ns(), (*named)[1]));
    if (const Value described = deployment.body().at("described.newReplicaSet"))
        sets.insert(ObjectRef::of(kinds::ReplicaSet, deployment.ns(), described.text()));
    for (const Relation& relation : cluster.derived<Relations>().from(deployment.ref())) {
        const Object* set = relation.to.is(kinds::ReplicaSet) ? cluster.find(relation.to) : nullptr;
        if (set && !hasOvercome(*set, "FailedCreate"))
            sets.insert(set->ref());
    }
    return {sets.begin(), sets.end()};
}

/// Where a template sets a field, wherever in a pod such a field may stand.
Value fieldNamed(Value podSpec, std::string_view name, std::optional<std::int64_t> container)
{
    std::vector<Value> holders
        = container ? std::vector{podSpec["containers"].item(std::size_t(*container))} : containerSpecs(podSpec);
    holders.push_back(podSpec);
    std::ranges::copy(podSpec["volumes"], std::back_inserter(holders));
    for (const Value holder : holders) {
        if (const Value field = holder["securityContext"][name] ? holder["securityContext"][name] : holder[name])
            return field;
    }
    return {};
}

void findRefusedField(const Cluster& cluster, const Object& workload, Refusal& refusal)
{
    static const Pattern scc(
        R"re((?:\.containers\[(\d+)\])?(?:\.securityContext)*\.(\w+)(?:\.add|\.level|\[\d+\])?: Invalid value: (?:"(hostPath)")?)re");
    static const Pattern podSecurity(
        R"(violates PodSecurity .*?\b(privileged|hostNetwork|hostPID|hostIPC|hostPath|runAsUser|capabilities|allowPrivilegeEscalation|runAsNonRoot|seccompProfile)\b(?!:))");
    const std::string_view answer = refusal.answer.text();
    const Value podSpec = workload.spec().at("template.spec");
    const Object* ns = cluster.find(kinds::Namespace, "", workload.ns());
    const Value about = ns ? ns->metadata() : Value();
    if (const auto match = contains(answer, "security context constraint") ? scc.find(answer) : std::nullopt) {
        const std::string_view name = (*match)[(*match)[3].empty() ? 2 : 3];
        refusal.refusedField = fieldNamed(podSpec, name, parseInteger((*match)[1]));
        if (name == "runAsUser" || name == "fsGroup")
            refusal.allowance = about["annotations"][concat("openshift.io/sa.scc.",
                                                            name == "fsGroup" ? "supplemental-groups" : "uid-range")];
    } else if (const auto violation = podSecurity.find(answer)) {
        refusal.refusedField = fieldNamed(podSpec, (*violation)[1], std::nullopt);
        refusal.allowance = about["labels"]["pod-security.kubernetes.io/enforce"];
    }
}

void findCause(const Cluster& cluster, const Object& workload, Refusal& refusal)
{
    const std::string_view answer = refusal.answer.text();
    const Value podSpec = workload.spec().at("template.spec");
    // The API server looks for the account before it asks the quotas.
    if (const Value account = podSpec["serviceAccountName"]; account
        && !cluster.find(kinds::ServiceAccount, workload.ns(), account.text())
        && (answer.empty() ? cluster.listed(kinds::ServiceAccount, workload.ns())
                           : contains(answer, concat("serviceaccount \"", account.text(), "\" not found")))) {
        refusal.missingAccount = account;
        return;
    }
    for (const QuotaRefusal& quota : quotasRefusing(cluster, workload.ns(), podSpec)) {
        const std::string& name = quota.line.quota->name();
        // A default that was not collected may fill in what a container leaves out.
        const bool agrees = answer.empty() ? quota.needed || cluster.listed(kinds::LimitRange, workload.ns())
            : quota.needed                 ? contains(answer, concat("exceeded quota: ", name))
                                           : contains(answer, concat("failed quota: ", name));
        if (agrees && !refusal.quota)
            refusal.quota = quota;
    }
    findRefusedField(cluster, workload, refusal);
}

} // namespace

bool isRolledOut(const Object& deployment)
{
    const Value status = deployment.status();
    const auto wanted = deployment.spec()["replicas"].integer();
    return wanted == 0
        || (wanted && status["replicas"].integer() == wanted && status["updatedReplicas"].integer() == wanted
            && status["availableReplicas"].integer() == wanted);
}

std::optional<Refusal> refusalOf(const Cluster& cluster, const Object& workload)
{
    Refusal refusal;
    std::optional<Event> event;
    bool onlyCounted = false;
    if (workload.ref().is(kinds::Deployment)) {
        const Condition failure = conditionOf(workload, "ReplicaFailure");
        // A table has no conditions, but shows that no pod was made.
        const Value made = workload.status()["updatedReplicas"];
        onlyCounted = workload.status()["conditions"].empty() && made.integer() == 0;
        if ((!failure.isTrue() && !onlyCounted) || isRolledOut(workload))
            return std::nullopt;
        refusal = {onlyCounted ? made : failure.value, failure.value["message"], failure.since,
                   setsOf(cluster, workload, failure.message)};
        for (const ObjectRef& set : refusal.sets) {
            if (failure.message.empty() && !event)
                event = latestRefusal(cluster, set);
        }
    } else {
        event = latestRefusal(cluster, workload.ref());
        if (!event)
            return std::nullopt;
        refusal = {event->messageValue, {}, event->first};
    }
    if (event)
        refusal.answer = event->messageValue;
    findCause(cluster, workload, refusal);
    return onlyCounted && !refusal.quota ? std::nullopt : std::optional(refusal);
}

} // namespace gs
