#include "core/analysis/resolution/UnreferencedCsv.h"

#include "core/analysis/catalog/SemVer.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using enum UnreferencedCsv::State;
using Constraints = std::vector<Constraint>;

/// The "kiln" of "kiln.v1.2.3".
std::string_view stemOf(std::string_view csv)
{
    return before(csv.substr(0, csv.size() - versionInBundleName(csv).size()), ".");
}

ObjectRef successorOf(const Cluster& cluster, const ObjectRef& csv)
{
    for (const Object* other : cluster.all(kinds::ClusterServiceVersion, csv.ns)) {
        if (other->label("olm.copiedFrom").empty() && other->spec()["replaces"].text() == csv.name)
            return other->ref();
    }
    const Object* object = cluster.find(csv);
    const std::string_view named = object ? after(object->status()["message"].text(), "being replaced by csv: ") : "";
    return named.empty() ? ObjectRef() : ObjectRef::of(kinds::ClusterServiceVersion, csv.ns, named);
}

bool hasCsv(const Cluster& cluster, const Object& subscription)
{
    const std::string_view installed = subscription.status()["installedCSV"].text();
    return cluster.find(kinds::ClusterServiceVersion, subscription.ns(), installed) != nullptr;
}

/// The resolver lists a Subscription's own CSV among those that would do, so its words serve where objects are missing.
bool wouldReinstall(const Constraint& requirement, const ObjectRef& csv, const Constraints& constraints)
{
    if (requirement.type != Constraint::Type::SubscriptionRequires || contains(requirement.second, "(installed)"))
        return false;
    const std::string_view wanted = before(requirement.second, ", ");
    return stemOf(wanted) == stemOf(csv.name) || std::ranges::any_of(constraints, [&](const Constraint& same) {
               const auto names = split(same.first, ", ");
               return same.type == Constraint::Type::SamePackage && std::ranges::count(names, wanted) > 0
                   && std::ranges::count(names, concat(csv.name, " (installed)")) > 0;
           });
}

ObjectRef subscriptionFor(const Cluster& cluster, const ObjectRef& csv, const Constraints& constraints)
{
    for (const Constraint& constraint : constraints) {
        ObjectRef ref = ObjectRef::of(kinds::Subscription, csv.ns, constraint.first);
        const Object* subscription = cluster.find(ref);
        if (wouldReinstall(constraint, csv, constraints) && !(subscription && hasCsv(cluster, *subscription)))
            return ref;
    }
    const Object* object = cluster.find(csv);
    for (const Object* subscription : cluster.all(kinds::Subscription, csv.ns)) {
        const std::string_view package = subscription->spec()["name"].text();
        const bool labelled = object
            && object->metadata()["labels"][concat("operators.coreos.com/", package, ".", csv.ns)].type()
                != ValueType::Missing;
        const bool unavailable = std::ranges::any_of(constraints, [&](const Constraint& one) {
            return one.type == Constraint::Type::NotInCatalog && one.first == subscription->name();
        });
        if ((labelled || package == stemOf(csv.name)) && !subscription->status()["installedCSV"] && !unavailable)
            return subscription->ref();
    }
    return {};
}

UnreferencedCsv judge(const Cluster& cluster, const ObjectRef& csv, const Constraints& constraints)
{
    if (cluster.covers(kinds::ClusterServiceVersion, csv.ns) && !cluster.find(csv) && cluster.capturedAt())
        return {csv, Gone};
    // The resolver says it for a moment in an ordinary update, before the Subscription's status names the new CSV.
    for (const Object* subscription : cluster.all(kinds::Subscription, csv.ns)) {
        if (subscription->status()["installedCSV"].text() == csv.name)
            return {csv, Claimed};
    }
    if (const ObjectRef successor = successorOf(cluster, csv); !successor.empty())
        return {csv, BeingReplaced, successor};
    const ObjectRef subscription = subscriptionFor(cluster, csv, constraints);
    return {csv, subscription.empty() ? Unmanaged : Orphaned, subscription};
}

} // namespace

std::optional<UnreferencedCsv> unreferencedCsvIn(const Cluster& cluster, std::string_view ns,
                                                 const Constraints& constraints)
{
    std::optional<UnreferencedCsv> worst;
    for (const Constraint& constraint : constraints) {
        if (constraint.type != Constraint::Type::OrphanedCsv)
            continue;
        UnreferencedCsv one
            = judge(cluster, ObjectRef::of(kinds::ClusterServiceVersion, ns, constraint.first), constraints);
        if (!worst || one.state < worst->state)
            worst = std::move(one);
    }
    return worst;
}

} // namespace gs
