#include "core/base/Text.h"
#include "core/export/draft/CaseReport.h"

namespace gs {

namespace {

struct Owner {
    std::string_view component;
    std::string_view rulePrefix;
    std::string_view apiGroup;
    std::string_view namespacePrefix;
    std::string_view operatorPrefix;
};

constexpr std::array owners{
    Owner{"Cluster Version Operator", "cvo-", "", "openshift-cluster-version", ""},
    Owner{"OLM", "copied-csv-", "operators.coreos.com", "openshift-operator-lifecycle-manager",
          "operator-lifecycle-manager"},
    Owner{"OLM", "extension-", "olm.operatorframework.io", "openshift-operator-controller", "olm"},
    Owner{"OLM", "", "", "openshift-marketplace", "marketplace"},
    Owner{"Cloud Compute", "machine-controller-", "machine.openshift.io", "openshift-machine-api", "machine-api"},
    Owner{"Machine Config Operator", "", "machineconfiguration.openshift.io", "openshift-machine-config-operator",
          "machine-config"},
    Owner{"Etcd", "etcd-", "", "openshift-etcd", "etcd"},
    Owner{"kube-apiserver", "", "", "openshift-kube-apiserver", "kube-apiserver"},
    Owner{"kube-controller-manager", "", "", "openshift-kube-controller-manager", "kube-controller-manager"},
    Owner{"kube-scheduler", "", "", "openshift-kube-scheduler", "kube-scheduler"},
    Owner{"openshift-apiserver", "", "", "openshift-apiserver", "openshift-apiserver"},
    Owner{"apiserver-auth", "", "", "openshift-authentication", "authentication"},
    Owner{"Networking / router", "", "", "openshift-ingress", "ingress"},
    Owner{"Networking / DNS", "", "", "openshift-dns", "dns"},
    Owner{"Networking / ovn-kubernetes", "", "", "openshift-ovn-kubernetes", ""},
    Owner{"Networking / cluster-network-operator", "", "", "openshift-network-operator", "network"},
    Owner{"Monitoring", "", "", "openshift-monitoring", "monitoring"},
    Owner{"Image Registry", "", "", "openshift-image-registry", "image-registry"},
    Owner{"Management Console", "", "", "openshift-console", "console"},
    Owner{"Storage", "", "", "openshift-cluster-csi-drivers", "storage"},
    Owner{"Insights Operator", "", "", "openshift-insights", "insights"},
    Owner{"Cloud Credential Operator", "", "", "openshift-cloud-credential-operator", "cloud-credential"},
};

bool startsWithSome(std::string_view text, std::string_view prefix)
{
    return !prefix.empty() && text.starts_with(prefix);
}

bool owns(const Owner& owner, const ObjectRef& ref)
{
    return startsWithSome(ref.group, owner.apiGroup) || startsWithSome(ref.ns, owner.namespacePrefix)
        || (ref.kind == "ClusterOperator" && startsWithSome(ref.name, owner.operatorPrefix));
}

} // namespace

std::string_view suggestedComponent(const ReportFinding& finding)
{
    for (const Owner& owner : owners) {
        if (startsWithSome(finding.rule, owner.rulePrefix))
            return owner.component;
    }
    // After the subject, the deepest cause that has an owner counts.
    std::vector<ObjectRef> steps{finding.subject};
    steps.insert(steps.end(), finding.chain.rbegin(), finding.chain.rend());
    for (const ObjectRef& step : steps) {
        for (const Owner& owner : owners) {
            if (owns(owner, step))
                return owner.component;
        }
    }
    return {};
}

} // namespace gs
