#include "core/rules/platform/operators/Complaints.h"

#include "core/analysis/relations/Mentions.h"
#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs::platform {

namespace {

constexpr auto warnAfter = 5min;
constexpr auto unavailableIsErrorAfter = 20min;
constexpr auto degradedIsErrorAfter = 40min;

} // namespace

std::vector<Complaint> complaintsOf(const Cluster& cluster, const Object& clusterOperator)
{
    std::vector<Complaint> complaints;
    const Condition available = conditionOf(clusterOperator, "Available");
    // A table gives no age for Degraded. An operator that has only just gone down, or come up and is still rolling out,
    // is given the benefit of the doubt.
    const bool unsettled = paste::isStatedYounger(available.value, warnAfter)
        && (available.isFalse() || conditionOf(clusterOperator, "Progressing").isTrue());
    const auto add = [&](const Condition& condition, Duration errorAfter) {
        const auto stated = paste::statedAge(condition.value);
        const bool young = stated ? *stated < warnAfter : unsettled && !condition.since;
        const Severity severity
            = young ? Severity::Info : afterGrace(cluster, stated ? std::nullopt : condition.since, warnAfter);
        const bool old
            = severity == Severity::Warning && (stated ? stated : cluster.age(condition.since)) >= errorAfter;
        complaints.push_back({&clusterOperator, condition, old ? Severity::Error : severity});
    };
    if (available.isFalse())
        add(available, unavailableIsErrorAfter);
    // Until shortly before 4.1, Degraded was called Failing.
    Condition degraded = conditionOf(clusterOperator, "Degraded");
    if (!degraded)
        degraded = conditionOf(clusterOperator, "Failing");
    if (degraded.isTrue())
        add(degraded, degradedIsErrorAfter);
    std::ranges::stable_sort(complaints, std::greater(), &Complaint::severity);
    return complaints;
}

std::vector<Complaint> allComplaints(const Cluster& cluster)
{
    std::vector<Complaint> all;
    for (const Object* clusterOperator : cluster.all(kinds::ClusterOperator))
        std::ranges::copy(complaintsOf(cluster, *clusterOperator), std::back_inserter(all));
    return all;
}

std::vector<ObjectRef> unhealthyEtcdMembers(std::string_view message)
{
    static const Pattern member(
        R"re(([a-z0-9][a-z0-9.-]*) (?:is unhealthy|has not started)|name:"([^"]+)"[^{}]*Healthy:false)re");
    std::set<ObjectRef> pods;
    for (const auto& match : member.findAll(message))
        pods.insert(ObjectRef::of(kinds::Pod, "openshift-etcd", concat("etcd-", match[1], match[2])));
    return {pods.begin(), pods.end()};
}

std::optional<ObjectRef> stuckStaticPod(const Object& clusterOperator, std::string_view message)
{
    static const Pattern pod(R"re(pod/([a-z0-9.-]+) container "[^"]+" is (?:waiting|terminated))re");
    static const Pattern node(
        R"re(Missing operand on node ([a-z0-9.-]*[a-z0-9])|static pod lifecycle failure.* on node: "([^"]+)")re");
    const std::string& name = clusterOperator.name();
    if (name != "etcd" && name != "kube-apiserver" && name != "kube-controller-manager" && name != "kube-scheduler")
        return std::nullopt;
    const std::string ns = concat("openshift-", name);
    if (const auto match = pod.find(message))
        return ObjectRef::of(kinds::Pod, ns, (*match)[1]);
    if (const auto match = node.find(message))
        return ObjectRef::of(kinds::Pod, ns,
                             concat(name == "kube-scheduler" ? ns : name, "-", (*match)[1], (*match)[2]));
    if (containsAny(message, {"static pod lifecycle failure", "NodeInstallerDegraded", "NodeInstallerProgressing"}))
        return ObjectRef::of(kinds::Namespace, "", ns);
    return std::nullopt;
}

ObjectRef ingressControllerIn(std::string_view message)
{
    static const Pattern name(R"re("([a-z0-9-]+)" ingress controller|ingresscontroller "([a-z0-9-]+)")re");
    const auto match = name.find(message);
    return ObjectRef::of({"operator.openshift.io", "IngressController"}, "openshift-ingress-operator",
                         match ? concat((*match)[1], (*match)[2]) : "default");
}

std::optional<LogRecord> refusedManifestRecord(const Cluster& cluster)
{
    static const Pattern manifest(R"re(Could not update (\w+ "[^"]+"))re");
    const Object* version = cluster.clusterVersion();
    const Condition failing = version ? conditionOf(*version, "Failing") : Condition();
    const auto task = failing.isTrue() ? manifest.find(failing.message) : std::nullopt;
    if (!task)
        return std::nullopt;
    const std::string wanted = concat("error running apply for ", (*task)[1]);
    return lastLogRecord(cluster, "openshift-cluster-version", "cluster-version-operator",
                         [&](const Log&, const LogRecord& record) { return contains(record.message, wanted); });
}

} // namespace gs::platform
