// Helm does not wait for workloads, and Succeeded is never taken back, so Installed=True says nothing about pods.

#include "core/rules/extensions/ExtensionRules.h"

namespace gs::olmv1 {

namespace {

void check(const Cluster& cluster, Report& report)
{
    for (const Extension* extension : livingExtensions(cluster, report)) {
        const WorkloadTrail& trail = extension->trail;
        if (extension->installed.empty() || extension->blocker())
            continue;
        if (!trail.podsKnown && !extension->installNamespace.empty()
            && !cluster.covers(kinds::Pod, extension->installNamespace))
            report.cannotTell(Message::tr("The pods of ClusterExtension %1: `oc adm inspect ns/%2`.")
                                  .arg(extension->ref.name)
                                  .arg(extension->installNamespace));
        if (!trail.isFault)
            continue;
        const ExtensionRevision* revision = extension->installedRevision();
        const bool hasProbes = revision && !revision->isHelm();
        Finding finding{
            .title = Message::tr("ClusterExtension %1 reports %2 as installed, but its workload is failing")
                         .arg(extension->ref.name)
                         .arg(extension->installed),
            .detail = Message::joined(
                {trail.summary,
                 hasProbes ? Message::tr("The revision once passed its probes, and counts as installed from then on.")
                           : Message::tr("With Helm storage the controller applies the manifests and does not wait "
                                         "for pods.")}),
            .subject = extension->ref,
            .evidence = {Evidence::of(extension->installedCondition, extension->ref), trail.evidence},
            .facts = versionFacts(*extension),
            .remedy = Message::tr("Mend what stops the pod, or ask for a newer version that has the fix. Do not delete "
                                  "the extension: that removes its CRDs and all their custom resources."),
            .nextStep = Message::tr("Ask for `oc describe pods -n %1`.").arg(trail.workload.ns),
            .role = ChainRole::Headline,
            .suspects = {trail.pod.empty() ? trail.workload : trail.pod, trail.workload},
            .chain = {extension->ref}};
        finding.facts.push_back(textFact("podReason", trail.reason));
        if (hasProbes)
            finding.chain.push_back(revision->ref);
        extendChain(finding, trail);
        report.add(std::move(finding));
    }
}

} // namespace

Rule workloadRule()
{
    return {"extension-workload-failing", Message::tr("A ClusterExtension reports success while its pod fails"),
            needsExtensions(), check};
}

} // namespace gs::olmv1
