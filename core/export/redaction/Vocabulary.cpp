#include "core/export/redaction/Vocabulary.h"

#include "core/base/Text.h"
#include "core/export/redaction/ValueText.h"

#include <unordered_set>

namespace gs {

namespace {

using Words = std::unordered_set<std::string_view>;

Words wordsOf(std::string_view text)
{
    const std::vector<std::string_view> words = split(text, " ");
    return {words.begin(), words.end()};
}

} // namespace

bool isPublicHost(std::string_view host)
{
    static const Words exact = wordsOf(
        "quay.io cdn.quay.io cdn01.quay.io cdn02.quay.io cdn03.quay.io ghcr.io gcr.io k8s.gcr.io public.ecr.aws "
        "mcr.microsoft.com docs.microsoft.com learn.microsoft.com icr.io cp.icr.io nvcr.io registry.gitlab.com "
        "gitlab.com github.com api.github.com raw.githubusercontent.com gopkg.in go.dev pkg.go.dev redhat.com "
        "www.redhat.com access.redhat.com registry.access.redhat.com registry.connect.redhat.com "
        "registry.marketplace.redhat.com bugzilla.redhat.com issues.redhat.com console.redhat.com cloud.redhat.com "
        "docs.redhat.com catalog.redhat.com sso.redhat.com openshift.com www.openshift.com api.openshift.com "
        "docs.openshift.com mirror.openshift.com infogw.api.openshift.com registry.ci.openshift.org "
        "registry.svc.ci.openshift.org storage.googleapis.com www.googleapis.com compute.googleapis.com "
        "cloud.google.com metadata.google.internal management.azure.com login.microsoftonline.com disk.csi.azure.com file.csi.azure.com "
        "ebs.csi.aws.com efs.csi.aws.com sts.amazonaws.com docs.aws.amazon.com csi.vsphere.vmware.com "
        "must-gather.local inspect.local apiserver.local rc.local localhost.localdomain");
    static const Words withSubdomains = wordsOf(
        "k8s.io x-k8s.io kubernetes.io openshift.io okd.io coreos.com operatorframework.io operatorhub.io redhat.io "
        "docker.io cncf.io ovn.org metal3.io gke.io etcd.io prometheus.io kubebuilder.io kubevirt.io cert-manager.io "
        "istio.io knative.dev tekton.dev argoproj.io rook.io ceph.com noobaa.io objectbucket.io helm.sh cri-o.io "
        "open-cluster-management.io opentelemetry.io golang.org uber.org w3.org ietf.org apache.org kernel.org "
        "cluster.local svc anon.example");
    if (exact.contains(host))
        return true;
    for (; !host.empty(); host = after(host, ".")) {
        if (withSubdomains.contains(host))
            return true;
    }
    return false;
}

bool isSharedDomain(std::string_view domain)
{
    static const Words shared = wordsOf(
        "openshift.com openshift.org redhat.com amazonaws.com amazon.com aws.com ecr.aws azure.com microsoft.com "
        "google.com googleapis.com google.internal gcr.io quay.io icr.io github.com githubusercontent.com gitlab.com "
        "vmware.com go.dev pkg.dev windows.net cloudapp.net azurecr.io appdomain.cloud gserviceaccount.com openshiftapps.com aroapp.io ec2.internal compute.internal nip.io sslip.io in-addr.arpa ip6.arpa");
    return shared.contains(domain);
}

std::string_view registeredDomainOf(std::string_view host)
{
    static const Words secondLevels = wordsOf("co com org net gov edu ac or ne go gob gouv mil");
    const std::vector<std::string_view> labels = split(host, ".");
    const std::size_t count = labels.size();
    const std::size_t kept = count > 2 && labels.back().size() == 2 && secondLevels.contains(labels[count - 2]) ? 3 : 2;
    return count <= kept ? host : host.substr(std::size_t(labels[count - kept].data() - host.data()));
}

bool isTopLevelDomain(std::string_view label)
{
    // Left out are those that far more often end the name of a file or a field: sh, py, go, md, id, name, host.
    static const Words domains = wordsOf(
        "com net org io edu gov mil biz dev cloud tech xyz bank aws internal intranet intra local localdomain lan lab "
        "corp home test example invalid arpa ae ai ar at au be bg br ca ch cl cn co cz de dk ee eg es eu fi fr gr hk "
        "hr hu ie il in it jp ke kr kw kz lt lu lv ma mx my ng nl no nz pe ph pk pl pt qa ro ru sa se sg si sk th tr "
        "tw ua uk us vn za localnet priv testing dmz intern");
    return domains.contains(label);
}

bool isWeaklyMarkedHost(std::string_view name)
{
    static const Words endings = wordsOf(
        "ad app asia az bh by cat cc cr cy do ec eus ge gt int info is jo li lk loc me mt mu office om online pa "
        "ads dom prd private stg uat prod pro pvt rs site su tn tv uy uz ve");
    const std::vector<std::string_view> labels = split(name, ".");
    if (labels.size() < 3 || name != lowerCase(name) || labels[labels.size() - 2].size() < 2)
        return false;
    // Any country, as in "acme.co.id".
    return endings.contains(labels.back())
        || (std::ranges::all_of(labels.back(), isLetter) && labels.back() != "go"
            && std::ranges::count(registeredDomainOf(name), '.') == 2);
}

bool isPublicRepositoryOwner(std::string_view owner)
{
    static const Words owners = wordsOf(
        "bitnami centos community-operator-pipeline-prod coreos fedora grafana jetstack kubebuilder library observatorium okd "
        "operator-framework operatorhubio prometheus prometheus-operator");
    return owner.starts_with("openshift") || owner.starts_with("redhat") || owner.starts_with("k8s")
        || owners.contains(owner);
}

bool isStandardHostLabel(std::string_view label)
{
    static const Words labels = wordsOf(
        "api api-int apps www registry mirror proxy quay console-openshift-console downloads-openshift-console "
        "oauth-openshift canary-openshift-ingress-canary default-route-openshift-image-registry "
        "alertmanager-main-openshift-monitoring prometheus-k8s-openshift-monitoring grafana-openshift-monitoring "
        "thanos-querier-openshift-monitoring");
    return labels.contains(label);
}

bool isCommonWord(std::string_view word)
{
    static const Words common = wordsOf(
        "admin administrator anonymous api app apps aws azure bootstrap ci cloud cluster compute config control "
        "control-plane controller core corp home intranet svc data default demo dev etcd example false gcp global group host hostname http "
        "https hub infra internal kube kubeadmin kubelet kubernetes lab local localhost main management master name "
        "network nil no node nobody none null ocp ocp4 okd openshift operator password platform private prod "
        "production proxy public registry release root secret server service stage staging status storage string "
        "system test token true unix unknown update upgrade user username version worker yes "
        "accounts admins groups manager operators people users east west north south ready error "
        // The report's own words, over which an export would be refused.
        "actual additional bug cause chain component description draft evidence expected file files finding findings "
        "format info line manifest note notes path picture problem report results rule steps summary timeline title "
        "account anon bundle bytes count credential critical domain email lines original severity subject warning word "
        "git grafana guest mongodb mysql nginx postgres postgresql prometheus redis "
        "coreos crc crio csi dns ec2 k8s linux mco olm ovn redhat rhcos rhel sdn sno");
    return common.contains(word);
}

} // namespace gs
