// OLM resolves a whole namespace at once, so one bad Subscription puts the same failure on all its neighbours.

#include "core/analysis/Events.h"
#include "core/analysis/resolution/UnreferencedCsv.h"
#include "core/rules/olm/Olm.h"
#include "core/rules/signatures/KnownWords.h"

namespace gs::olm {

namespace {

using enum Constraint::Type;

/// Before 4.9 the failure is only an event, which is repeated at each resync, every 15 minutes.
constexpr Duration freshEvent = 20min;

struct Failure {
    std::string_view message;
    std::vector<Constraint> constraints;
    Finding finding; // with what all three rules have in common
    std::optional<UnreferencedCsv> unreferenced;

    const Constraint* find(Constraint::Type type) const
    {
        const auto found = std::ranges::find(constraints, type, &Constraint::type);
        return found == constraints.end() ? nullptr : &*found;
    }

    /// A CSV that was installed by hand is no fault in itself, and is named also where it only lacks a dependency.
    bool blamesUnreferenced() const
    {
        return unreferenced
            && (unreferenced->state != UnreferencedCsv::State::Unmanaged
                || (!find(NotInCatalog) && (!find(Dependency) || find(SameApi) || find(SamePackage))));
    }
};

std::map<std::string, Failure> failuresByNamespace(const Cluster& cluster, Report& report)
{
    std::map<std::string, Failure> failures;
    std::map<std::string, std::vector<ObjectRef>> subscriptions;
    for (const Object* subscription : collected(cluster, report, kinds::Subscription)) {
        subscriptions[subscription->ns()].push_back(subscription->ref());
        const Condition failed = conditionOf(*subscription, "ResolutionFailed");
        if (failed.isTrue() && !failures.contains(subscription->ns()))
            failures[subscription->ns()] = {failed.message,
                                            {},
                                            {.subject = subscription->ref(),
                                             .since = failed.since,
                                             .evidence = {Evidence::of(failed, subscription->ref())}}};
    }
    for (const auto& [ns, refs] : subscriptions) {
        const bool waiting = std::ranges::any_of(
            refs, [&](const ObjectRef& ref) { return !cluster.find(ref)->status()["installedCSV"]; });
        for (const Event& event : waiting && !failures.contains(ns)
                 ? eventsAbout(cluster, ObjectRef::of(kinds::Namespace, "", ns))
                 : std::vector<Event>()) {
            if (event.reason == "ResolutionFailed" && !platform::outlasted(cluster, event.last, freshEvent))
                failures[ns]
                    = {event.message,
                       {},
                       {.subject = refs[0],
                        .since = event.first,
                        .evidence = {Evidence::of(event.messageValue, refs[0], Message::verbatim(event.reason))}}};
        }
    }
    for (auto& [ns, failure] : failures) {
        failure.constraints = parseConstraints(failure.message);
        failure.unreferenced = unreferencedCsvIn(cluster, ns, failure.constraints);
        for (const Constraint::Type type : {SubscriptionExists, SubscriptionRequires, NotInCatalog}) {
            if (const Constraint* named = failure.find(type))
                failure.finding.subject = ObjectRef::of(kinds::Subscription, ns, named->first);
        }
        failure.finding.alsoAbout = subscriptions[ns];
        failure.finding.facts = {{"subscriptionsBlocked", std::int64_t(subscriptions[ns].size())}};
        failure.finding.detail = Message::joined(
            {constraintsInWords(failure.constraints),
             Message::tr(
                 "OLM resolves a namespace as a whole, so no operator in %1 can be installed or updated until this is mended.")
                 .arg(ns)});
    }
    return failures;
}

Message warningAgainstDeleting(const ObjectRef& csv)
{
    return Message::
        tr("Remove CSV %1 only if that operator is no longer needed: nothing shows that a Subscription would install it again.")
            .arg(csv.name);
}

void describeReplacement(const Cluster& cluster, const UnreferencedCsv& old, Finding& finding)
{
    const Object* successor = cluster.find(old.other);
    if (successor) {
        const Finding state = aboutCsv(*successor);
        finding.since = state.since;
        finding.evidence.push_back(state.evidence.front());
    }
    const bool done = successor && successor->status()["phase"].text() == "Succeeded";
    finding.severity = done ? Severity::Info : afterGrace(cluster, finding.since, installTime);
    finding.title = Message::tr("OLM cannot resolve namespace %1 until CSV %2 has replaced %3")
                        .arg(old.csv.ns)
                        .arg(old.other.name)
                        .arg(old.csv.name);
    finding.remedy
        = Message::tr("Mend what holds up %1. Keep %2: it is the version that works, and OLM removes it afterwards.")
              .arg(old.other.name)
              .arg(old.csv.name);
    finding.suspects = {old.other};
    finding.insight = Insight::Symptom;
}

void describeOrphan(const Cluster& cluster, const UnreferencedCsv& orphan, Finding& finding)
{
    const ObjectRef& csv = orphan.csv;
    finding.title = Message::tr("CSV %1 belongs to no Subscription and blocks every operator in namespace %2")
                        .arg(csv.name)
                        .arg(csv.ns);
    finding.nextStep
        = Message::tr("Ask whether the Subscription was deleted and created again, or restored from a backup.");
    if (orphan.state == UnreferencedCsv::State::Unmanaged) {
        finding.remedy = Message::joined(
            {Message::tr(
                 "Remove the Subscription that conflicts, or move one to a channel whose versions fit the others."),
             warningAgainstDeleting(csv)});
        return;
    }
    if (const Object* subscription = cluster.find(orphan.other))
        finding.evidence.push_back(Evidence::of(subscription->spec()["name"], orphan.other,
                                                Message::tr("It wants this package and has no CSV")));
    finding.insight = Insight::Computed;
    finding.remedy = Message::joined(
        {Message::tr(
             "Delete that CSV with `oc delete csv %1%2`; the Subscription then installs the operator again. The operator stops for that time.")
             .arg(csv.name)
             .arg(namespaceFlag(csv)),
         reinstallAdvice()});
}

void checkOrphan(const Cluster& cluster, Report& report)
{
    using enum UnreferencedCsv::State;
    for (auto& [ns, failure] : failuresByNamespace(cluster, report)) {
        if (!failure.unreferenced || !failure.blamesUnreferenced())
            continue;
        const UnreferencedCsv& orphan = *failure.unreferenced;
        Finding& finding = failure.finding;
        finding.chain = {finding.subject, orphan.csv};
        finding.facts.push_back({"csv", orphan.csv.name});
        if (const Object* csv = cluster.find(orphan.csv))
            finding.evidence.push_back(aboutCsv(*csv).evidence.front());
        if (orphan.state == BeingReplaced) {
            describeReplacement(cluster, orphan, finding);
        } else if (orphan.state == Orphaned || orphan.state == Unmanaged) {
            describeOrphan(cluster, orphan, finding);
        } else {
            finding.severity = Severity::Info;
            finding.title
                = (orphan.state == Gone
                       ? Message::tr("The resolver took CSV %1 in namespace %2 for an orphan, but it is gone now")
                       : Message::tr(
                             "The resolver took CSV %1 in namespace %2 for an orphan, but a Subscription has it now"))
                      .arg(orphan.csv.name)
                      .arg(ns);
            finding.remedy = Message::tr(
                "Nothing, if the condition clears within 15 minutes. Otherwise restart the catalog-operator pod.");
        }
        report.add(std::move(finding));
    }
}

void checkNotInCatalog(const Cluster& cluster, Report& report)
{
    for (auto& [ns, failure] : failuresByNamespace(cluster, report)) {
        for (const Constraint& missing : failure.constraints) {
            if (missing.type != NotInCatalog)
                continue;
            Finding finding = failure.finding;
            finding.subject = ObjectRef::of(kinds::Subscription, ns, missing.first);
            finding.title = Message::tr("Subscription %1 asks for something that its catalog does not offer")
                                .arg(finding.subject.qualifiedName());
            if (const Object* subscription = cluster.find(finding.subject);
                subscription && subscription->spec()["source"]) {
                const Value spec = subscription->spec();
                finding.evidence.push_back(Evidence::of(spec, finding.subject, Message::tr("What it asks for")));
                if (missing.second.starts_with("from catalog")) {
                    finding.suspects
                        = {ObjectRef::of(kinds::CatalogSource, spec["sourceNamespace"].text(), spec["source"].text())};
                    if (const Object* catalog = cluster.find(finding.suspects[0]);
                        catalog && isCatalogStarting(cluster, *catalog))
                        finding.severity = Severity::Info;
                }
            }
            finding.alternatives = {
                Message::tr(
                    "A name in the Subscription is mistyped, or the channel was dropped: `oc get packagemanifest PACKAGE -o yaml` lists the channels."),
                Message::tr("A mirrored catalog was pruned of it: the mirror's configuration shows what was kept."),
                Message::tr(
                    "The catalog is in neither openshift-marketplace nor the Subscription's namespace, and so cannot be seen.")};
            finding.remedy = Message::tr(
                "Correct the package, channel, starting CSV or catalog in the Subscription, or mirror the missing content.");
            finding.nextStep = Message::tr("Ask for `oc get packagemanifests -n %1 -o yaml`.").arg(ns);
            // A catalog that is at hand shows for itself why it offers nothing.
            if (finding.suspects.empty())
                takeKnownWords(cluster, finding,
                               concat("no operators found ", missing.second,
                                      " in the catalog referenced by subscription ", missing.first),
                               {"olm-not-in-catalog"});
            report.add(std::move(finding));
        }
    }
}

/// The title and remedy for a failure that names neither an orphan nor something that a Subscription cannot find.
void describeConflict(const std::string& ns, Failure& failure)
{
    Finding& finding = failure.finding;
    finding.nextStep = Message::tr("Ask which Subscription in %1 was added or changed last.").arg(ns);
    finding.remedy = Message::tr(
        "Remove the Subscription that conflicts, or move one to a channel whose versions fit the others.");
    if (const Constraint* api = failure.find(SameApi)) {
        finding.title = Message::tr("Two operators in namespace %1 would both provide %2").arg(ns).arg(api->second);
    } else if (const Constraint* package = failure.find(SamePackage)) {
        finding.title = Message::tr("The operators in namespace %1 need two different versions of package %2")
                            .arg(ns)
                            .arg(package->second);
    } else if (const Constraint* dependency = failure.find(Dependency)) {
        static const Pattern needed(R"((?:kind|package): ([\w.-]+))");
        const auto what = needed.find(dependency->second);
        finding.title
            = (what ? Message::tr(
                          "Operator %1 needs an operator that provides %3, which OLM cannot supply in namespace %2")
                    : Message::tr("Operator %1 needs another operator, which OLM cannot supply in namespace %2"))
                  .arg(dependency->first)
                  .arg(ns);
        if (what) {
            finding.title = std::move(finding.title).arg((*what)[1]);
            finding.insight = Insight::Computed;
        }
        finding.remedy = Message::tr(
            "Make what it needs available in a catalog that the namespace can see. A mirror must hold the dependencies too.");
        finding.nextStep = Message::tr("Ask for `oc get packagemanifests -n %1 -o yaml`.").arg(ns);
    } else {
        finding.title = Message::tr("OLM cannot resolve the Subscriptions in namespace %1").arg(ns);
        finding.remedy = Message::tr("Mend what the resolver's message names. OLM tries again by itself.");
    }
    if (failure.unreferenced)
        finding.remedy = Message::joined({finding.remedy, warningAgainstDeleting(failure.unreferenced->csv)});
    if (failure.constraints.empty())
        finding.detail = Message::joined(
            {Message::tr("The resolver says: \"%1\".").arg(excerpt(failure.message)), finding.detail}, "\n");
}

void checkOther(const Cluster& cluster, Report& report)
{
    static const Pattern catalog(
        R"(error using catalogsource ([\w.-]+)/([\w.-]+)|from source ([\w.-]+)/([\w.-]+)|error using catalog (\S+) \(in namespace ([\w.-]+)\))");
    for (auto& [ns, failure] : failuresByNamespace(cluster, report)) {
        if (failure.blamesUnreferenced() || failure.find(NotInCatalog))
            continue;
        Finding& finding = failure.finding;
        describeConflict(ns, failure);
        if (const auto m = catalog.find(failure.message)) {
            const ObjectRef source = ObjectRef::of(kinds::CatalogSource, concat((*m)[1], (*m)[4], (*m)[6]),
                                                   concat((*m)[2], (*m)[3], (*m)[5]));
            const Object* known = cluster.find(source);
            finding.title = Message::tr("OLM cannot resolve namespace %1 because it cannot read catalog %2")
                                .arg(ns)
                                .arg(source.qualifiedName());
            finding.suspects = {source};
            finding.remedy = Message::tr(
                "Repair or remove that CatalogSource; even one that nobody subscribes to blocks resolution. If it no longer exists, restart the catalog-operator pod, whose cache is then stale.");
            finding.nextStep = Message::tr("Ask for `oc adm inspect ns/%1`.").arg(source.ns);
            if (known && isCatalogStarting(cluster, *known))
                finding.severity = Severity::Info;
            // The condition outlives a catalog's restart until the next resolution.
            if (known && known->status().at("connectionState.lastObservedState").text() == "READY") {
                finding.severity = Severity::Info;
                finding.title
                    = Message::tr("OLM last failed to resolve namespace %1 over catalog %2, which is ready again")
                          .arg(ns)
                          .arg(source.qualifiedName());
            }
        }
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> resolutionRules()
{
    return {
        {"olm-orphaned-csv", Message::tr("A CSV that no Subscription owns blocks its namespace"), needs(), checkOrphan},
        {"olm-not-in-catalog", Message::tr("A Subscription asks for a package, channel or CSV that its catalog lacks"),
         needs(), checkNotInCatalog},
        {"olm-resolution-failed", Message::tr("The Subscriptions of a namespace conflict, or a catalog cannot be read"),
         needs(), checkOther, Insight::Symptom}};
}

} // namespace gs::olm
