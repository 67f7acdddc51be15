#include "core/export/redaction/Vocabulary.h"

#include "core/base/Text.h"
#include "core/export/redaction/Lexicon.h"
#include "core/export/redaction/ValueText.h"

#include <libpsl.h>

#include <unordered_set>

namespace gs {

namespace {

using Words = std::unordered_set<std::string_view>;

Words wordsOf(std::string_view text)
{
    const std::vector<std::string_view> words = split(text, " ");
    return {words.begin(), words.end()};
}

/// The system's list if it is newer than the library's own.
const psl_ctx_t* publicSuffixes()
{
    static const std::unique_ptr<psl_ctx_t, decltype(&psl_free)> list(psl_latest(nullptr), psl_free);
    return list.get();
}

/// Names that a hosting company hands out are left out: who uses which company says something too.
bool isPublicSuffix(std::string_view ending)
{
    return psl_is_public_suffix2(publicSuffixes(), std::string(ending).c_str(), PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE)
        != 0;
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
    static const Words ofNetworks = wordsOf("apps corp int internal lab ocp prod");
    if (exact.contains(host))
        return true;
    for (std::string_view ending = host; !ending.empty(); ending = after(ending, ".")) {
        if (withSubdomains.contains(ending))
            return true;
        // A vendor has hosts of its own too, and may be the customer.
        if (isVendorDomain(ending) || ending == "redhat.com") {
            return std::ranges::all_of(wordsIn(host.substr(0, offsetIn(host, ending))),
                                       [](std::string_view word) {
                                           return !ofNetworks.contains(word)
                                               && standingOf(word) == WordStanding::Harmless;
                                       })
                || host == concat("apps.", ending);
        }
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

bool isCloudDomain(std::string_view domain)
{
    static const Words clouds
        = wordsOf("aliyuncs.com amazonaws.com azure.com googleapis.com microsoftonline.com windows.net");
    return clouds.contains(domain);
}

std::string_view registeredDomainOf(std::string_view host)
{
    for (std::string_view name = host; contains(name, "."); name = after(name, ".")) {
        if (const std::string_view ending = after(name, "."); !contains(ending, ".") || isPublicSuffix(ending))
            return name;
    }
    return host;
}

bool endsAsHost(std::string_view name)
{
    static const Words ofHostsAlone = wordsOf(
        "com net org io edu gov mil biz dev cloud aws arpa "
        // No registry hands these out, and so companies use them inside.
        "corp dmz example home intern internal intra intranet invalid lab lan local localdomain localnet priv test testing");
    static const Words ofHostsToo = wordsOf("ad ads dom int loc office prd private prod pvt stg uat");
    static const Words ofFiles = wordsOf("cc go java map md mov pl pm ps pub py rs sh so tf zip");
    const std::vector<std::string_view> labels = split(name, ".");
    const std::string_view ending = labels.back();
    if (ofHostsAlone.contains(ending))
        return true;
    if (ending != lowerCase(ending) || !(ofHostsToo.contains(ending) || isPublicSuffix(ending)))
        return false;
    const auto isUnknown = [](std::string_view word) { return standingOf(word) != WordStanding::Harmless; };
    const std::string_view registered = registeredDomainOf(name);
    if (ofFiles.contains(ending))
        return std::ranges::count(registered, '.') > 1
            || (ending != "go" && labels.size() > 2 && isUnknown(before(registered, ".")));
    static const Words ofFields = wordsOf("am as at by do id in is it me ms my no to");
    return std::ranges::any_of(wordsIn(registered), isUnknown)
        || (ending.size() == 2 && !ofFields.contains(ending) && labels.size() > 2);
}

bool isPlatformRegistry(std::string_view host)
{
    return host == "registry.redhat.io" || host == "registry.k8s.io" || host == "k8s.gcr.io"
        || host == "registry.access.redhat.com" || host == "registry.connect.redhat.com" || host == "mcr.microsoft.com"
        || host == "registry.ci.openshift.org";
}

bool isPublicRepositoryOwner(std::string_view owner)
{
    static const Words owners
        = wordsOf("community-operator-pipeline-prod coreos library okd operator-framework prometheus-operator");
    return owners.contains(owner) || isProductWord(owner) || isVendorWord(owner)
        || std::ranges::any_of(std::array{"openshift", "redhat", "k8s", "ocp", "rhel", "ubi8", "ubi9"},
                               [&](const char* start) { return owner.starts_with(start); });
}

bool isStandardHostLabel(std::string_view label)
{
    static const Words labels = wordsOf(
        "api api-int apps etcd-0 etcd-1 etcd-2 harbor www registry mirror proxy quay console-openshift-console downloads-openshift-console "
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

bool isGenericName(std::string_view name)
{
    static const Words parts = wordsOf(
        "addon candidate fast stable admission agent all builder builders ca cainjector cache catalog catalogd collector console crt current dashboard deployer "
        "deployers dockercfg driver engine events exporter gather image images ingress init install latest leader lock log logging logs metrics monitoring must "
        "namespace namespaces nodes open operator pipeline plugin pod pods previous pull pullers resources router scoped serving sidecar tls trusted view edit webhook");
    return std::ranges::all_of(wordsIn(name), [](std::string_view word) {
        return word.size() <= 2 || isCommonWord(word) || parts.contains(word) || isProductWord(word)
            || std::ranges::all_of(word, isDigit);
    });
}

} // namespace gs
