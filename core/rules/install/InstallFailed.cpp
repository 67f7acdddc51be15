// The installer has given up. This says at which step, and leaves the cause to the signatures and the operators.

#include "core/analysis/install/InstallOutcome.h"
#include "core/knowledge/InnermostReason.h"
#include "core/rules/install/InstallRules.h"
#include "core/rules/platform/Platform.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::size_t mostEvidence = 12;

void describeStep(Finding& finding, std::string_view words)
{
    using platform::containsAny;
    const Message bundle = Message::tr("Open the log bundle that `openshift-install gather bootstrap` writes.");
    std::string step = "unknown";
    finding.title = Message::tr("The installer failed");
    finding.nextStep = Message::tr("Open the whole `.openshift_install.log`, which also has the debug lines.");
    if (containsAny(words, {"initialize the cluster", "cluster to initialize", " to initialize..."})) {
        step = "operators";
        finding.title = Message::tr("The installer gave up waiting for the cluster's operators");
        finding.nextStep = Message::tr("The cluster's API should be up by now. Ask for `oc adm must-gather`.");
    } else if (containsAny(words, {"for Kubernetes API", "for the Kubernetes API"})) {
        step = "api";
        finding.title = Message::tr("The installer gave up waiting for the bootstrap host's API");
        finding.nextStep = bundle;
    } else if (containsAny(words, {"Bootstrap failed", "for bootstrapping to complete"})) {
        step = "bootstrap";
        finding.title = Message::tr("The installer gave up waiting for the bootstrap to complete");
        finding.nextStep = bundle;
    } else if (containsAny(words, {"infrastructure", "failed to create cluster", "to provision", "apply Terraform"})) {
        step = "infrastructure";
        finding.title = Message::tr("The installer could not create the cluster's infrastructure");
    }
    finding.facts = {{"step", step}};
}

void check(const Cluster& cluster, Report& report)
{
    for (const InstallOutcome& outcome : installOutcomes(cluster)) {
        Finding finding{.severity = Severity::Error};
        std::string words = outcome.run->lastStep;
        const InstallerMessage* first = nullptr;
        for (const InstallerMessage* error : outcome.errors) {
            if (const auto said = findOperatorReport(error->text)) {
                finding.suspects.push_back(ObjectRef::of(kinds::ClusterOperator, "", said->name));
            } else {
                words.append("\n").append(error->text);
                first = first ? first : error;
            }
        }
        if (!first)
            continue;
        describeStep(finding, words);
        // Where it did not merely wait, its own last words are the best account there is.
        if (const auto step = std::get<std::string>(finding.fact("step"));
            step == "unknown" || step == "infrastructure")
            finding.title = Message::joined({finding.title, Message::verbatim(innermostReason(first->text))}, ": ");
        finding.since = first->time;
        finding.detail = Message::tr("It says: %1").arg(platform::excerpt(first->text));
        finding.remedy = Message::tr("Mend the cause. If the hosts are still up, `openshift-install wait-for "
                                     "install-complete` takes up the wait again; otherwise install anew.");
        for (const InstallerMessage* message : outcome.current) {
            if (finding.evidence.size() < mostEvidence && !findOperatorReport(message->text))
                finding.evidence.push_back({outcome.run->sourceOf(*message), Message::tr("Log")});
        }
        // Findings without a subject could not be told apart, so of several logs the first speaks.
        return report.add(std::move(finding));
    }
}

} // namespace

Rule installFailedRule()
{
    return {"install-failed", Message::tr("The installer's log ends in a failure"),
            Message::tr("The installer's output, or `.openshift_install.log` from its folder"), check,
            Insight::Symptom};
}

} // namespace gs
