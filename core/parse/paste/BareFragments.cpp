#include "core/parse/paste/BareFragments.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/Pieces.h"

#include <algorithm>

namespace gs::paste {

namespace {

/// A pattern for the lines of `outlineOf`.
struct Clue {
    Clue(Kind of, bool isSure, std::string_view lines)
        : guess{of, isSure}
        , pattern(concat("(?m)^(?:", lines, ")"))
    {
    }

    KindGuess guess;
    Pattern pattern;
};

/// A line for each key of the status and spec, as ".key", and "Type|Reason|message" for the status and each condition.
std::string outlineOf(const Field& object)
{
    std::string outline;
    const auto add = [&](const Field& holder) {
        outline += concat(holder.textAt("type"), "|", holder.textAt("reason"), "|",
                          replaced(leftBytes(holder.textAt("message"), 400), "\n", " "), "\n");
    };
    for (const Field* part : {object.find("spec"), object.find("status")}) {
        if (!part)
            continue;
        for (const Field& member : part->children)
            outline += concat(".", member.key, member.key == "phase" ? "=" + member.text : "", "\n");
    }
    if (const Field* status = object.find("status"))
        add(*status);
    if (const Field* conditions = object.find("status.conditions"))
        std::ranges::for_each(conditions->children, add);
    return outline;
}

struct Implied {
    std::string_view reason;
    std::string_view type;
    std::string_view status;
};

constexpr std::array<Implied, 14> implied{{
    {"ConstraintsNotSatisfiable", "ResolutionFailed", "True"},
    {"ErrorPreventedResolution", "ResolutionFailed", "True"},
    {"RequiresApproval", "InstallPlanPending", "True"},
    {"UnhealthyCatalogSourceFound", "CatalogSourcesUnhealthy", "True"},
    {"AllCatalogSourcesHealthy", "CatalogSourcesUnhealthy", "False"},
    {"Unschedulable", "PodScheduled", "False"},
    {"ProgressDeadlineExceeded", "Progressing", "False"},
    {"MinimumReplicasUnavailable", "Available", "False"},
    {"FailedCreate", "ReplicaFailure", "True"},
    {"KubeletNotReady", "Ready", "False"},
    {"RemoteFailed", "RetrievedUpdates", "False"},
    {"VersionNotFound", "RetrievedUpdates", "False"},
    {"ClusterOperatorDegraded", "Failing", "True"},
    {"ClusterOperatorNotAvailable", "Failing", "True"},
}};

/// The messages from which rules compute. Any other sentence is a statement, for the signatures.
const Pattern& tellingMessage()
{
    static const Pattern start(
        R"((?<![\w/-])(?:(constraints\s+not\s+satisfiable:)|(failed to populate resolver cache from source |error using catalogsource )|0/\d+\s+nodes\s+are\s+available:))");
    return start;
}

} // namespace

std::optional<Piece> findBareMessage(const Region& region)
{
    const auto start = tellingMessage().find(region.text, region.from);
    if (!start)
        return std::nullopt;
    const std::string_view message = messageFrom(region.text, region.offsetOf(start->front()));
    Field object;
    addCondition(object, region.spanOf(message), "", "", "", message);
    mendConditions(object);
    return Piece{region.spanOf(message), PasteForm::Conditions, {{std::move(object), Change::State, true}}};
}

KindGuess guessKind(const Field& object)
{
    // The first that matches stands.
    static const std::vector<Clue> clues{
        {kinds::ClusterVersion, true,
         R"(\.(?:history|clusterID|desiredUpdate|availableUpdates)$|(?:ReleaseAccepted|RetrievedUpdates|ImplicitlyEnabledCapabilities)\|)"
         R"(|\w*\|ClusterOperators?(?:Degraded|NotAvailable|Updating)\||Progressing\|\w*\|(?:Cluster version is|Unable to apply \d|Working towards \d\S*: ))"},
        {kinds::Pod, true,
         R"(\.(?:\w*[cC]ontainerStatuses|qosClass|podIP)$|(?:PodScheduled|ContainersReady|PodReadyToStartContainers)\||\w*\|(?:ContainersNot\w+|Evicted)\|)"},
        {kinds::Subscription, true,
         R"(\.(?:currentCSV|installedCSV|installPlanRef|catalogHealth|installPlanApproval)$|(?:ResolutionFailed|CatalogSourcesUnhealthy|InstallPlan(?:Pending|Failed|Missing)|BundleUnpack\w+)\|)"},
        {kinds::InstallPlan, true,
         R"(\.(?:bundleLookups|catalogSources|clusterServiceVersionNames|phase=RequiresApproval)$|Installed\|Install(?:Component|Check)Failed\||BundleLookup\w+\|)"},
        {kinds::ClusterServiceVersion, true,
         R"(\.requirementStatus$|\|\|install (?:strategy )?failed: |\|(?:Requirements\w+|AllRequirementsMet|Install(?:Waiting|Succeeded|CheckFailed|ComponentFailed)|ComponentUnhealthy|NeedsReinstall)"
         R"(|(?:No|Unsupported|TooMany)OperatorGroups?|InterOperatorGroupOwnerConflict|OwnerConflict|BeingReplaced|NoTargetNamespaces)\|)"},
        {kinds::CatalogSource, true, R"(\.(?:connectionState|registryService)$|\|RegistryServerError\|)"},
        {kinds::ClusterCatalog, true, R"((?:Serving|Unpacked)\||Progressing\|\w+\|source catalog content)"},
        {kinds::ClusterExtension, true,
         R"(\.(?:activeRevisions|install|installedBundle)$|(?:Package|Channel|Bundle)Deprecated\||Progressing\|(?:Retrying|Blocked)\|)"},
        {kinds::MachineConfigPool, true, R"(\.\w*[mM]achineCount$|(?:NodeDegraded|RenderDegraded)\|)"},
        {kinds::Node, true,
         R"(\.nodeInfo$|(?:(?:Memory|Disk|PID)Pressure|NetworkUnavailable)\||Ready\|(?:Kubelet\w+|NodeStatus\w+)\|)"},
        {kinds::Machine, true,
         R"(\.(?:providerStatus|nodeRef|errorReason|phase=Provision(?:ed|ing))$|(?:InstanceExists|Drainable|Terminable|MachineCreat\w+)\|)"},
        {kinds::Namespace, true, R"(Namespace(?:Deletion\w+|ContentRemaining|FinalizersRemaining)\|)"},
        {kinds::IngressController, true,
         R"((?:LoadBalancer(?:Managed|Ready)|DNS(?:Managed|Ready)|CanaryChecksSucceeding|DeploymentReplicas(?:Min|All)Available)\|)"},
        {kinds::Deployment, true,
         R"(\w+\|(?:MinimumReplicas(?:Una|A)vailable|ProgressDeadlineExceeded|NewReplicaSet\w+|ReplicaSetUpdated)\|)"},
        {kinds::APIService, true,
         R"(Available\|(?:FailedDiscoveryCheck|MissingEndpoints|ServiceNotFound|EndpointsNotFound)\|)"},
        {kinds::PodDisruptionBudget, true, R"(\.disruptionsAllowed$|DisruptionAllowed\|)"},
        {kinds::HorizontalPodAutoscaler, true, R"((?:AbleToScale|ScalingActive|ScalingLimited)\|)"},
        {kinds::Job, true, R"(Failed\|BackoffLimitExceeded\|)"},
        {kinds::ClusterOperator, true, R"(\.relatedObjects$)"},
        {kinds::ClusterExtension, false, R"((?:Installed|Resolved)\|\w)"},
        {kinds::Deployment, false, R"(ReplicaFailure\|)"},
        {kinds::MachineConfigPool, false, R"((?:Updated|Updating)\|)"},
        {kinds::ClusterVersion, false, R"(Failing\|)"},
        // Operators of the platform join the names of their controllers into reasons and messages.
        {kinds::ClusterOperator, false,
         R"((?:Degraded|Available|Progressing)\|(?:\w*_|AsExpected|[\w:]*\|\w+(?:Degraded|Available|Progressing): )|Upgradeable\||Degraded\|[\w:]+\|.)"},
    };
    const std::string outline = outlineOf(object);
    const auto clue = std::ranges::find_if(clues, [&](const Clue& each) { return each.pattern.matches(outline); });
    return clue == clues.end() ? KindGuess() : clue->guess;
}

std::vector<Span> mendConditions(Field& object)
{
    const Field* list = object.find("status.conditions");
    if (!list)
        return {};
    std::vector<Field>& conditions = object.make("status.conditions", list->span).children;
    std::vector<Span> loose;
    for (Field& condition : conditions) {
        const bool onlyWords = !condition.find("reason") && !condition.find("type");
        if (const auto m = onlyWords ? tellingMessage().find(condition.textAt("message")) : std::nullopt)
            condition.set("reason",
                          !(*m)[1].empty()       ? "ConstraintsNotSatisfiable"
                              : !(*m)[2].empty() ? "ErrorPreventedResolution"
                                                 : "Unschedulable",
                          condition.span);
        const auto known = std::ranges::find(implied, condition.textAt("reason"), &Implied::reason);
        if (known != implied.end() && !condition.find("type"))
            condition.set("type", known->type, condition.span);
        if (known != implied.end() && !condition.find("status"))
            condition.set("status", known->status, condition.span);
    }
    std::erase_if(conditions, [&](const Field& condition) {
        const bool whole = condition.find("phase") || (condition.find("type") && condition.find("status"));
        if (const Field* message = condition.find("message");
            message && !whole && condition.textAt("reason") != "AsExpected")
            loose.push_back(message->span);
        return !whole;
    });
    // The conditions of a ClusterServiceVersion are its phases so far.
    if (!conditions.empty() && conditions.back().find("phase") && !object.find("status.phase")) {
        const Field last = conditions.back();
        object.make("status", last.span).merge(last);
    }
    return loose;
}

bool goesOnFrom(const Field& earlier, const Field& later)
{
    if (earlier.find("metadata.name") || later.find("metadata.name") || earlier.find("kind") || later.find("kind"))
        return false;
    const Field* known = earlier.find("status");
    const Field* more = later.find("status");
    const KindGuess one = guessKind(earlier);
    const KindGuess other = guessKind(later);
    if (!known || !more || (one.sure && other.sure && one.kind != other.kind))
        return false;
    return std::ranges::none_of(more->children, [&](const Field& member) {
        const Field* same = known->find(member.key);
        return same && (member.key != "conditions" || std::ranges::any_of(member.children, [&](const Field& condition) {
                            return std::ranges::any_of(same->children, [&](const Field& each) {
                                return each.textAt("type") == condition.textAt("type");
                            });
                        }));
    });
}

} // namespace gs::paste
