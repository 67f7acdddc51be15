#include "core/analysis/extensions/Subscriptions.h"

#include "core/analysis/resolution/Constraints.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using Step = SubscribedOperator::Step;

std::string_view withoutVersion(std::string_view csv)
{
    return csv.substr(0, csv.size() - versionInBundleName(csv).size());
}

/// Oldest first. The chain of `replaces` gives the living CSVs, and the InstallPlans remember those that are gone.
std::vector<std::string> csvNamesOf(const Cluster& cluster, SubscribedOperator& subscribed, const Objects& plans)
{
    std::vector<std::string> names;
    const auto isNew = [&](std::string_view name) { return !name.empty() && std::ranges::count(names, name) == 0; };
    for (std::string name : {subscribed.currentCsv, subscribed.installedCsv}) {
        const std::size_t walkStart = names.size();
        while (isNew(name)) {
            names.push_back(name);
            const Object* csv = cluster.find(kinds::ClusterServiceVersion, subscribed.subscription->ns(), name);
            name = csv ? csv->spec()["replaces"].string() : std::string();
        }
        if (std::find(names.begin() + std::ptrdiff_t(walkStart), names.end(), name) != names.end())
            subscribed.problems.push_back(Message::tr("The CSVs replace each other in a cycle, through %1.").arg(name));
    }
    for (const Object* plan : plans) {
        for (const Value csv : plan->spec()["clusterServiceVersionNames"]) {
            if (!names.empty() && isNew(csv.text()) && withoutVersion(csv.text()) == withoutVersion(names.front()))
                names.push_back(csv.string());
        }
    }
    std::ranges::reverse(names);
    const auto versionOf = [](const std::string& name) { return SemVer::parse(versionInBundleName(name)); };
    if (std::ranges::all_of(names, [&](const std::string& name) { return versionOf(name).has_value(); }))
        std::ranges::stable_sort(names, {}, versionOf);
    return names;
}

Step stepOf(const Cluster& cluster, const ObjectRef& csv, const Objects& plans, std::string_view currentPlan)
{
    Step step{.csv = csv, .object = cluster.find(csv), .version = std::string(versionInBundleName(csv.name))};
    for (const Object* plan : plans) {
        const bool installs = std::ranges::any_of(plan->spec()["clusterServiceVersionNames"],
                                                  [&](Value name) { return name.text() == csv.name; });
        if (installs && (!step.installPlan || step.installPlan->name() != currentPlan))
            step.installPlan = plan;
    }
    if (!step.object)
        return step;
    step.phase = step.object->status()["phase"].text();
    if (const Value version = step.object->spec()["version"])
        step.version = version.text();
    for (const Value deployment : step.object->spec().at("install.spec.deployments")) {
        auto trail
            = WorkloadTrail::follow(cluster, ObjectRef::of(kinds::Deployment, csv.ns, deployment["name"].text()));
        if (step.trail.workload.empty() || (trail.isFault && !step.trail.isFault))
            step.trail = std::move(trail);
    }
    return step;
}

/// Only the catalog in spec.source counts. A file that is named after no catalog is taken for it.
const CatalogPackage* sourceOf(const Cluster& cluster, SubscribedOperator& subscribed)
{
    const std::string_view source = subscribed.subscription->spec()["source"].text();
    std::vector<const CatalogPackage*> offers = cluster.derived<Catalogs>().offering(subscribed.package);
    if (offers.empty())
        return nullptr;
    if (const auto named = std::ranges::find_if(offers, [&](const CatalogPackage* one) { return one->isFrom(source); });
        named != offers.end())
        return *named;
    std::vector<std::string_view> others{"redhat-operators", "certified-operators", "community-operators",
                                         "redhat-marketplace"};
    std::ranges::transform(cluster.all(kinds::CatalogSource), std::back_inserter(others), &Object::name);
    std::erase_if(offers, [&](const CatalogPackage* one) {
        return !source.empty()
            && std::ranges::any_of(others, [&](std::string_view other) { return one->isFrom(other); });
    });
    if (offers.size() != 1) {
        subscribed.problems.push_back(
            Message::tr(
                "Only catalog %1 counts for this Subscription. Add its content, in a file or folder of that name.")
                .arg(source));
    }
    return offers.empty() ? nullptr : offers.front();
}

UpgradeRequest requestOf(const Cluster& cluster, const SubscribedOperator& subscribed)
{
    const Object& subscription = *subscribed.subscription;
    // One Manual Subscription makes every plan of its namespace Manual.
    const bool manual = std::ranges::any_of(cluster.all(kinds::Subscription, subscription.ns()), [](const Object* one) {
        return one->spec()["installPlanApproval"].text() == "Manual";
    });
    UpgradeRequest request{.subscription = SubscriptionTerms{subscription.spec()["startingCSV"].string(), manual}};
    if (!subscribed.channel.empty())
        request.channels = {subscribed.channel};
    for (const Step& step : subscribed.steps) {
        const bool deleted = !step.object && cluster.listed(kinds::ClusterServiceVersion, subscription.ns());
        if (step.csv.name == subscribed.installedCsv && !deleted) {
            request.installedBundle = step.csv.name;
            request.installedVersion = step.version;
        }
    }
    return request;
}

SubscribedOperator operatorOf(const Cluster& cluster, const Object& subscription)
{
    const Value status = subscription.status();
    SubscribedOperator subscribed{.subscription = &subscription,
                                  .package = subscription.spec()["name"].string(),
                                  .channel = subscription.spec()["channel"].string(),
                                  .state = status["state"].string(),
                                  .installedCsv = status["installedCSV"].string(),
                                  .currentCsv = status["currentCSV"].string()};
    for (const std::string_view type : {"ResolutionFailed", "BundleUnpackFailed", "InstallPlanFailed"}) {
        if (const Condition condition = conditionOf(subscription, type); condition.isTrue())
            subscribed.failure = condition;
    }
    Objects plans = cluster.all(kinds::InstallPlan, subscription.ns());
    std::ranges::stable_sort(plans, {}, &Object::created);
    for (const std::string& name : csvNamesOf(cluster, subscribed, plans)) {
        const Step& step = subscribed.steps.emplace_back(
            stepOf(cluster, ObjectRef::of(kinds::ClusterServiceVersion, subscription.ns(), name), plans,
                   status.at("installPlanRef.name").text()));
        // OLM calls a CSV installed as soon as it exists.
        const bool works = step.phase == "Succeeded" || step.phase == "Replacing";
        if (works || (name == subscribed.installedCsv && subscribed.installed.empty() && !step.object))
            subscribed.installed = step.version;
        else if (name == subscribed.currentCsv)
            subscribed.rollingOut = step.version;
        if (name == subscribed.installedCsv && !step.object)
            subscribed.problems.push_back(Message::tr("The installed CSV %1 is not in the data.").arg(name));
    }
    if (const CatalogPackage* package = sourceOf(cluster, subscribed))
        subscribed.plan = planUpgrade(*package, requestOf(cluster, subscribed));
    return subscribed;
}

} // namespace

bool SubscribedOperator::isTroubled() const
{
    return failure || std::ranges::any_of(steps, [](const Step& s) { return s.phase == "Failed" || s.trail.isFault; });
}

Message SubscribedOperator::failureInWords() const
{
    const std::vector<Constraint> constraints = parseConstraints(failure.message);
    if (!constraints.empty())
        return constraintsInWords(constraints);
    return Message::verbatim(failure.message.empty() ? failure.type : failure.message);
}

SubscribedOperators SubscribedOperators::build(const Cluster& cluster)
{
    SubscribedOperators operators;
    for (const Object* subscription : cluster.all(kinds::Subscription))
        operators.all.push_back(operatorOf(cluster, *subscription));
    return operators;
}

} // namespace gs
