#include "core/cluster/Survey.h"

#include "core/base/Text.h"
#include "core/cluster/Discovery.h"
#include "core/cluster/Storable.h"
#include "core/model/Kinds.h"

namespace gs::live {

namespace {

/// Whatever a rule judges by its age is watched, or it would look stuck as a recording goes on.
std::vector<Need> allNeeds()
{
    using namespace kinds;
    std::vector<Need> needs;
    for (const Kind kind :
         {ClusterVersion, ClusterOperator, Node, MachineConfigPool, Machine, CertificateSigningRequest, APIService,
          PodDisruptionBudget, ClusterServiceVersion, Subscription, InstallPlan, CatalogSource, OperatorGroup,
          OperatorCondition, ClusterExtension, ClusterCatalog, ClusterExtensionRevision, ClusterObjectSet})
        needs.push_back({.kind = kind, .watched = true});
    for (const Kind kind :
         {Pod, Event, Deployment, ReplicaSet, DaemonSet, StatefulSet, kinds::Job, PersistentVolumeClaim, Endpoints})
        needs.push_back({.kind = kind, .scoped = true, .watched = true});
    for (const Kind kind : {ConfigMap, Service, ServiceAccount, EndpointSlice, CronJob, Lease, Route})
        needs.push_back({.kind = kind, .scoped = true});
    for (const Kind kind : {Namespace, Infrastructure, MachineSet, MachineConfig, ControllerConfig, OLMConfig,
                            PersistentVolume, CustomResourceDefinition, MutatingWebhookConfiguration,
                            ValidatingWebhookConfiguration, Kind{"storage.k8s.io", "StorageClass"}})
        needs.push_back({.kind = kind});
    return needs;
}

bool isPlatformNamespace(std::string_view ns)
{
    // Events about nodes are in "default". The last three are upstream OLM's.
    return ns.starts_with("openshift-") || ns.starts_with("kube-") || ns == "openshift" || ns == "default"
        || ns == "olm" || ns == "operators" || ns == "olmv1-system";
}

class Surveyor {
public:
    Surveyor(const ConnectionPtr& connection, const std::stop_token& stop, Survey& survey)
        : m_client(connection, stop)
        , m_discovery(m_client)
        , m_survey(survey)
    {
    }

    Answer<> run()
    {
        if (auto started = m_discovery.start(); !started)
            return started;
        for (const Need& need : allNeeds())
            addNeed(need);
        if (const auto& configuration = m_discovery.resourcesOf(kinds::ClusterVersion.group)) {
            for (const Resource& resource : *configuration)
                addUnlessCovered({resource});
        }
        findNamespaces();
        for (const auto& [group, plural, ns, name] : m_related) {
            if (const auto resource = m_discovery.find(group, plural))
                addUnlessCovered({*resource, resource->namespaced ? ns : "", name});
            else if (resource.error().fault != Fault::NotFound)
                noteBroken(group, resource.error());
        }
        noteUnserved();
        return {};
    }

private:
    void addNeed(const Need& need)
    {
        const auto resource = m_discovery.find(need.kind.group, need.kind.name);
        if (resource)
            return m_survey.targets.push_back({.resource = *resource, .scoped = need.scoped, .watched = need.watched});
        m_survey.unserved.push_back(need);
        if (resource.error().fault != Fault::NotFound)
            noteBroken(std::string(need.kind.group), resource.error());
    }

    void noteBroken(const std::string& group, const ApiError& error)
    {
        m_survey.partial = true;
        if (m_brokenGroups.insert(group).second)
            m_survey.notes.push_back(
                Message::tr("Nothing of the API group %1 was collected. %2").arg(group).arg(error.message));
    }

    void noteUnserved()
    {
        // These two are one kind, before and after it was renamed.
        const auto isRevision = [](const Need& need) {
            return need.kind == kinds::ClusterExtensionRevision || need.kind == kinds::ClusterObjectSet;
        };
        const bool hasRevisions = std::ranges::count_if(m_survey.unserved, isRevision) < 2;
        std::vector<std::string> names;
        for (const Need& need : m_survey.unserved) {
            if (!m_brokenGroups.contains(std::string(need.kind.group)) && !(hasRevisions && isRevision(need)))
                names.emplace_back(need.kind.name);
        }
        if (!names.empty())
            m_survey.notes.push_back(
                Message::tr("Not collected, because the cluster does not serve them: %1.").arg(join(names, ", ")));
    }

    void addUnlessCovered(const Target& wanted)
    {
        const auto covers = [&](const Target& target) {
            return target.resource.type() == wanted.resource.type() && target.name.empty()
                && (target.scoped ? wanted.ns.empty() || m_survey.scope->includes(wanted.ns)
                                  : target.ns.empty() || target.ns == wanted.ns);
        };
        const bool addressable = wanted.name.empty() || !wanted.resource.namespaced || !wanted.ns.empty();
        if (addressable && !holdsCredentials(wanted.resource) && std::ranges::none_of(m_survey.targets, covers))
            m_survey.targets.push_back(wanted);
    }

    /// A list that is forbidden here is forbidden again when it is collected, and is noted then.
    void findNamespaces()
    {
        bool namespacesListed = false;
        std::set<std::string> existing;
        for (const Kind kind : {kinds::Namespace, kinds::ClusterOperator, kinds::Subscription, kinds::CatalogSource,
                                kinds::ClusterServiceVersion, kinds::ClusterExtension}) {
            const auto resource = m_discovery.find(kind.group, kind.name);
            if (!resource)
                continue;
            const auto learn = [&](Value items, bool /*first*/) {
                for (const Value item : items) {
                    m_survey.scope->learnFrom(kind, item);
                    if (kind == kinds::Namespace)
                        existing.insert(item.at("metadata.name").string());
                    for (const Value related : item.at("status.relatedObjects"))
                        m_related.insert({related["group"].string(), related["resource"].string(),
                                          related["namespace"].string(), related["name"].string()});
                }
            };
            const Query originals
                = kind == kinds::ClusterServiceVersion ? Query{{"labelSelector", "!olm.copiedFrom"}} : Query();
            const auto listed = m_client.list(*resource, "", learn, originals);
            if (!listed && listed.error().fault != Fault::Forbidden) {
                m_survey.partial = true;
                m_survey.notes.push_back(
                    Message::tr("Namespaces and objects may be missing, because %1 could not be listed. %2")
                        .arg(resource->fullName())
                        .arg(listed.error().message));
            }
            namespacesListed = namespacesListed || (listed && kind == kinds::Namespace);
        }
        if (namespacesListed) {
            std::vector<std::string> absent = m_survey.scope->names();
            std::erase_if(absent, [&](const std::string& ns) { return existing.contains(ns); });
            if (!absent.empty())
                m_survey.notes.push_back(
                    Message::tr("These namespaces were asked for or referred to, and do not exist: %1.")
                        .arg(join(absent, ", ")));
            return;
        }
        // OpenShift tells anyone which projects they may see.
        if (const auto projects = m_discovery.find("project.openshift.io", "Project")) {
            m_client.list(*projects, "", [&](Value items, bool /*first*/) {
                for (const Value item : items)
                    m_survey.scope->learnFrom(kinds::Namespace, item);
            });
        }
        if (m_discovery.find(kinds::ClusterVersion.group, kinds::ClusterVersion.name))
            m_survey.scope->add("openshift-cluster-version");
        m_survey.scope->add("default");
    }

    ApiClient m_client;
    Discovery m_discovery;
    Survey& m_survey;
    std::set<std::array<std::string, 4>> m_related; // group, plural, namespace and name
    std::set<std::string> m_brokenGroups;
};

} // namespace

bool NamespaceScope::includes(std::string_view ns) const
{
    const std::lock_guard lock(m_mutex);
    return m_everything || isPlatformNamespace(ns) || m_names.contains(ns);
}

void NamespaceScope::add(std::string_view ns)
{
    const std::lock_guard lock(m_mutex);
    if (!ns.empty())
        m_names.emplace(ns);
}

void NamespaceScope::learnFrom(Kind kind, Value object)
{
    const Value metadata = object["metadata"];
    if (kind == kinds::Namespace && includes(metadata["name"].text())) {
        add(metadata["name"].text());
    } else if (kind == kinds::ClusterExtension) {
        add(object.at("spec.namespace").text());
    } else if (kind == kinds::ClusterOperator) {
        for (const Value related : object.at("status.relatedObjects")) {
            if (related["resource"].text() == "namespaces")
                add(related["name"].text());
        }
    } else if (kind == kinds::Subscription || kind == kinds::CatalogSource
               || (kind == kinds::ClusterServiceVersion && !metadata["labels"]["olm.copiedFrom"]
                   && object.at("status.reason").text() != "Copied")) {
        add(metadata["namespace"].text());
    }
}

std::vector<std::string> NamespaceScope::names() const
{
    const std::lock_guard lock(m_mutex);
    return {m_names.begin(), m_names.end()};
}

Answer<Survey> surveyCluster(const ConnectionPtr& connection, const CollectOptions& options,
                             const std::stop_token& stop)
{
    Survey survey{.scope = std::make_shared<NamespaceScope>(options.allNamespaces)};
    survey.scope->add(connection->profile().ns);
    for (const std::string& ns : options.namespaces)
        survey.scope->add(ns);
    if (const auto done = Surveyor(connection, stop, survey).run(); !done)
        return tl::unexpected(done.error());
    if (stop.stop_requested())
        return stoppedByUser();
    return survey;
}

} // namespace gs::live
