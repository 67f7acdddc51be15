#include "core/analysis/traffic/Addresses.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/traffic/Endpoints.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

/// How many Services on each side of a name, in the order of their starts and of their ends, are compared with it.
constexpr std::ptrdiff_t neighbours = 8;

/// The Service that the cluster's DNS would take a host for.
std::optional<ObjectRef> serviceNamed(const Cluster& cluster, const Object& pod, std::string_view host)
{
    static const Pattern qualified(R"(([^.]+)\.([^.]+)\.svc(?:\.cluster\.local\.?)?$)");
    if (const auto match = qualified.find(host))
        return ObjectRef::of(kinds::Service, (*match)[2], (*match)[1]);
    const std::string_view ns = after(host, ".");
    static const Pattern noHost("^(?:localhost|true|false|yes|no|on|off|none|null|auto|default|any|all)$");
    if (ns.empty())
        return noHost.matches(host) ? std::nullopt : std::optional(ObjectRef::of(kinds::Service, pod.ns(), host));
    const auto service = ObjectRef::of(kinds::Service, ns, before(host, "."));
    return ns == pod.ns() || cluster.find(service) ? std::optional(service) : std::nullopt;
}

bool isOwnName(const Object& pod, std::string_view host)
{
    return host == pod.name() || host == pod.spec()["hostname"].text() || host == pod.spec()["nodeName"].text()
        || std::ranges::any_of(pod.spec()["hostAliases"], [&](Value alias) {
               return std::ranges::any_of(alias["hostnames"], [&](Value name) { return name.text() == host; });
           });
}

Value valueOf(const Cluster& cluster, const Object& pod, Value variable)
{
    const Value key = variable.at("valueFrom.configMapKeyRef");
    const Object* map = key ? cluster.find(kinds::ConfigMap, pod.ns(), key["name"].text()) : nullptr;
    return map ? map->body()["data"][key["key"].text()] : variable["value"];
}

void readAddresses(const Cluster& cluster, const Object& pod, Value container, std::vector<Address>& found)
{
    static const Pattern url(
        R"(^(?:jdbc:)?(?!unix|file|s3|gs|docker|oci)[a-z][a-z\d+]*:///?(?:[^\s/@]*@)?([a-z][a-z\d.-]*)(?::(\d{1,5}))?(?:[/?;,]|$))");
    static const Pattern bare(R"(^([a-z][a-z\d.-]*)(?::(\d{1,5}))?(?:,|$))");
    static const Pattern forHosts(R"((?i)(?:host|hostname|addr|address)(?:e?s)?$)");
    static const Pattern forAddresses(
        R"((?i)addr|host|url|uri|endpoint|server|broker|service|upstream|backend|target)");
    static const Pattern forOthers(R"((?i)image|no_proxy|listen|bind|advertise|allowed|external|public)");
    std::map<std::string_view, Value> values;
    for (const Value variable : container["env"])
        values[variable["name"].text()] = valueOf(cluster, pod, variable);
    for (const Value variable : container["env"]) {
        const std::string_view name = variable["name"].text();
        const Value value = values[name];
        auto match = url.find(value.text());
        if (!match && (match = bare.find(value.text()))
            && !((*match)[2].empty() ? forHosts : forAddresses).matches(name))
            continue;
        if (!match || forOthers.matches(name) || isOwnName(pod, (*match)[1]))
            continue;
        auto port = parseInteger((*match)[2]);
        if (std::string_view stem = name; !port && consumeSuffix(stem, "HOST")) {
            if (const auto beside = values.find(concat(stem, "PORT")); beside != values.end() && !stem.empty())
                port = parseInteger(beside->second.text());
        }
        if (const auto service = serviceNamed(cluster, pod, (*match)[1]))
            found.push_back({&pod, variable, value, std::string((*match)[1]), port, *service});
    }
}

bool lacksClusterDns(const Object& pod)
{
    const Value spec = pod.spec();
    const std::string_view policy = spec["dnsPolicy"].text();
    if (policy == "None")
        return std::ranges::none_of(spec.at("dnsConfig.searches"),
                                    [](Value one) { return contains(one.text(), "svc."); });
    return policy == "Default" || (policy == "ClusterFirst" && spec["hostNetwork"].isTrue());
}

Address::Fault faultOf(const Cluster& cluster, const Address& address)
{
    const Object* service = cluster.find(address.service);
    if (!service)
        return isKnownMissing(cluster, address.service) ? Address::Fault::NoService : Address::Fault::None;
    // The nodes of OpenShift have the registry's name in their hosts file.
    if (lacksClusterDns(*address.pod) && service->ns() != "openshift-image-registry"
        && !(address.pod->spec()["dnsConfig"] && contains(address.host, ".svc.")))
        return Address::Fault::NoClusterDns;
    const Value spec = service->spec();
    const bool translates = spec["clusterIP"].text() != "None" && spec["type"].text() != "ExternalName";
    return address.port && translates && !spec["ports"].empty()
            && !spec["ports"].findItem("port", std::to_string(*address.port))
        ? Address::Fault::NoPort
        : Address::Fault::None;
}

bool isDatabasePort(std::optional<std::int64_t> port)
{
    constexpr std::array usual{1433, 1521, 3306, 5432, 6379, 27017};
    return port && std::ranges::count(usual, *port) > 0;
}

/// A slip leaves either the start or the end of a name as it was, so the name that was meant sorts near it.
class SimilarServices {
public:
    explicit SimilarServices(const Cluster& cluster)
    {
        for (const Object* service : cluster.all(kinds::Service)) {
            for (const bool backwards : {false, true})
                m_services.emplace(keyOf(service->ref(), backwards), service);
        }
    }

    const Object* meantBy(const Address& address, const std::set<ObjectRef>& namedRightly) const
    {
        const Object* best = nullptr;
        for (const bool backwards : {false, true}) {
            auto it = m_services.lower_bound(keyOf(address.service, backwards));
            std::ranges::advance(it, -neighbours, m_services.begin());
            for (std::ptrdiff_t i = 0; i < 2 * neighbours && it != m_services.end(); ++i, ++it) {
                const Object& service = *it->second;
                const bool hasPort
                    = !address.port || service.spec()["ports"].findItem("port", std::to_string(*address.port));
                if (service.ns() == address.service.ns && hasPort && !namedRightly.contains(service.ref())
                    && isMistyped(address.service.name, service.name())
                    && (!best || service.name().size() > best->name().size()))
                    best = &service;
            }
        }
        return best;
    }

private:
    using Key = std::tuple<bool, std::string, std::string>;

    static Key keyOf(const ObjectRef& ref, bool backwards)
    {
        return {backwards, ref.ns, backwards ? std::string(ref.name.rbegin(), ref.name.rend()) : ref.name};
    }

    std::map<Key, const Object*> m_services;
};

} // namespace

bool isMistyped(std::string_view typed, std::string_view meant)
{
    constexpr std::size_t shortestName = 4;
    const std::size_t shorter = std::min(typed.size(), meant.size());
    const auto start = std::size_t(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    typed.remove_prefix(start);
    meant.remove_prefix(start);
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    const std::string rest = concat(typed, meant);
    // Names that differ in a number are siblings.
    if (shorter < shortestName || rest.empty()
        || (!typed.empty() && !meant.empty() && std::ranges::all_of(rest, isDigit)))
        return false;
    const bool wordAdded = (typed.empty() || meant.empty()) && (rest.front() == '-' || rest.back() == '-');
    return wordAdded || std::max(typed.size(), meant.size()) <= 2;
}

Addresses Addresses::build(const Cluster& cluster)
{
    Addresses addresses;
    const SimilarServices similar(cluster);
    std::set<std::pair<ObjectRef, std::string_view>> seen;
    for (const Object* pod : cluster.all(kinds::Pod)) {
        if (hasFinished(*pod) || pod->metadata()["deletionTimestamp"]
            || !seen.emplace(workloadOf(cluster, *pod), pod->label("pod-template-hash")).second)
            continue;
        std::vector<Address> own;
        for (const Value container : containerSpecs(pod->spec()))
            readAddresses(cluster, *pod, container, own);
        std::set<ObjectRef> named;
        for (const Address& address : own)
            named.insert(address.service);
        for (Address& address : own) {
            address.fault = faultOf(cluster, address);
            if (address.fault == Address::Fault::NoService)
                address.meant = similar.meantBy(address, named);
            addresses.m_byService.emplace(address.service, addresses.m_all.size());
            addresses.m_all.push_back(std::move(address));
        }
    }
    for (const Object* service : cluster.all(kinds::Service)) {
        if (std::ranges::any_of(service->spec()["ports"],
                                [](Value port) { return isDatabasePort(port["port"].integer()); }))
            addresses.m_databases[service->ns()].push_back(service->ref());
    }
    return addresses;
}

std::span<const Address> Addresses::of(const Object& pod) const
{
    return std::ranges::equal_range(m_all, pod.ref(), {},
                                    [](const Address& address) -> const ObjectRef& { return address.pod->ref(); });
}

std::vector<ObjectRef> Addresses::databasesOf(const Object& pod) const
{
    static const Pattern database(R"((?i)sql|postgres|redis|mongo|jdbc|database|(?<![a-z])db(?![a-z]))");
    constexpr std::size_t fewEnoughToGuess = 4;
    std::vector<ObjectRef> named;
    for (const Address& address : of(pod)) {
        if (isDatabasePort(address.port)
            || database.matches(concat(address.variable["name"].text(), " ", address.value.text())))
            named.push_back(address.service);
    }
    const auto nearby = m_databases.find(pod.ns());
    return named.empty() && nearby != m_databases.end() && nearby->second.size() <= fewEnoughToGuess ? nearby->second
                                                                                                     : named;
}

const Address* Addresses::naming(const ObjectRef& service) const
{
    const auto found = m_byService.find(service);
    return found == m_byService.end() ? nullptr : &m_all[found->second];
}

} // namespace gs
