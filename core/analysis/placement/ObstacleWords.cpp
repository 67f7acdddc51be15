#include "core/analysis/placement/ObstacleWords.h"

#include "core/analysis/placement/Requests.h"
#include "core/base/Shorten.h"
#include "core/base/Text.h"

namespace gs::placement {

namespace {

using enum Demand;
using Outcome = Verdict::Outcome;

constexpr std::size_t longestPart = 120;
constexpr std::size_t namesShown = 3;

std::string requirementText(Value requirement)
{
    const std::string_view key = requirement["key"].text();
    const std::string_view test = requirement["operator"].text();
    std::vector<std::string> values;
    for (const Value value : requirement["values"])
        values.push_back(value.string());
    if (values.empty())
        return concat(test == "DoesNotExist" ? "!" : "", key);
    if (test == "Gt" || test == "Lt")
        return concat(key, test == "Gt" ? ">" : "<", values[0]);
    if (values.size() == 1)
        return concat(key, test == "NotIn" ? "!=" : "=", values[0]);
    return concat(key, test == "NotIn" ? " notin (" : " in (", join(values, ", "), ")");
}

Message withDetail(Message clause, std::string_view detail)
{
    return detail.empty()
        ? clause
        : Message::joined({std::move(clause), Message::verbatim(concat("(", shortened(detail, longestPart), ")"))});
}

std::string namesOf(const Objects& nodes, std::size_t all)
{
    std::vector<std::string> names;
    for (const Object* node : nodes)
        names.push_back(node->name());
    return names.size() == all && all <= namesShown ? join(names, ", ") : "";
}

Message lackOfRoom(const Obstacle& obstacle)
{
    if (obstacle.what == "pods")
        return Message::tr("the nodes hold as many pods as they may");
    if (obstacle.asked <= 0)
        return Message::tr("no node has room for its %1 request").arg(obstacle.what);
    const std::string asked = amountText(obstacle.what, obstacle.asked);
    if (!obstacle.left)
        return Message::tr("no node has room for its %1 request of %2").arg(obstacle.what).arg(asked);
    return Message::tr("no node has room for its %1 request of %2 (at most %3 is left)")
        .arg(obstacle.what)
        .arg(asked)
        .arg(amountText(obstacle.what, *obstacle.left));
}

Message missingClaim(const Obstacle& obstacle)
{
    if (obstacle.stated)
        return Message::tr("its claim %1 does not exist or is being deleted").arg(obstacle.what);
    return (obstacle.other ? Message::tr("its claim %1 is being deleted") : Message::tr("its claim %1 does not exist"))
        .arg(obstacle.what);
}

Message clauseOf(const Obstacle& obstacle, const Objects& nodes)
{
    const auto count = std::int64_t(obstacle.nodes);
    const std::string names = namesOf(nodes, obstacle.nodes);
    const std::string other = obstacle.other ? obstacle.other->name() : "";
    switch (obstacle.demand) {
    case ClaimExists:
        return missingClaim(obstacle);
    case ClaimBound:
        return withDetail(Message::tr("its volume claim is not bound"), obstacle.what);
    case Uncordoned:
        return withDetail(
            Message::tr("%n {node that could take it is|nodes that could take it are} cordoned", nullptr, count),
            names);
    case Healthy:
        return withDetail(
            Message::tr("%n {node that could take it is|nodes that could take it are} not healthy", nullptr, count),
            baseName(obstacle.what));
    case Initialised:
        return Message::tr("the cloud controller manager has not initialised %n {node|nodes}", nullptr, count);
    case Tolerated:
        if (obstacle.what.empty())
            return Message::tr("it does not tolerate the taints of %n {node|nodes}", nullptr, count);
        return withDetail(
            Message::tr("it does not tolerate the taint %1 of %n {node|nodes}", nullptr, count).arg(obstacle.what),
            names);
    case Selector:
        return obstacle.stated
            ? Message::tr("%n {node does|nodes do} not match its node selector or affinity", nullptr, count)
            : Message::tr("no node meets its node selector, for want of the label %1").arg(obstacle.what);
    case Affinity:
        return obstacle.stated
            ? Message::tr("%n {node does|nodes do} not match its node affinity", nullptr, count)
            : withDetail(Message::tr("no node meets its node affinity"), selectorText(obstacle.wanted));
    case HostPort:
        return obstacle.other
            ? Message::tr("its host port %1 is taken on %n {node|nodes}, as by pod %2", nullptr, count)
                  .arg(obstacle.what)
                  .arg(other)
            : Message::tr("its host ports are taken on %n {node|nodes}", nullptr, count);
    case Room:
        return lackOfRoom(obstacle);
    case VolumeUnshared:
        return withDetail(Message::tr("another pod uses its volume, which only one may"), other);
    case VolumeCount:
        return withDetail(
            Message::tr("%n {node has|nodes have} as many volumes attached as {it|they} may", nullptr, count),
            obstacle.what);
    case VolumeReach:
        return withDetail(Message::tr("its volume is tied to a zone or node that it cannot use"),
                          obstacle.stated ? ""
                                          : concat(obstacle.what, ": ",
                                                   obstacle.offered.isList() ? selectorText(obstacle.offered)
                                                                             : obstacle.offered.string()));
    case VolumeAvailable:
        return withDetail(Message::tr("its claim can get no volume on the nodes that it may use"), obstacle.what);
    case Spread:
        return obstacle.stated || obstacle.offered
            ? withDetail(Message::tr("its topology spread constraint rules out %n {node|nodes}", nullptr, count),
                         obstacle.what)
            : Message::tr("the nodes lack the label %1 that its topology spread constraint needs").arg(obstacle.what);
    case PodAffinity:
        return withDetail(Message::tr("no node that it may use is near the pods that its pod affinity asks for"),
                          selectorText(obstacle.wanted["labelSelector"]));
    case AntiAffinity:
        return withDetail(
            Message::tr("its pod anti-affinity rules out %n {node|nodes}", nullptr, count),
            obstacle.stated ? "" : concat(selectorText(obstacle.wanted["labelSelector"]), "; ", obstacle.what));
    case OthersAntiAffinity:
        return withDetail(Message::tr("the anti-affinity of other pods rules out %n {node|nodes}", nullptr, count),
                          other);
    case Other:
        break;
    }
    return withDetail(Message::tr("no node fits it"), obstacle.what);
}

} // namespace

std::string selectorText(Value selector)
{
    std::vector<std::string> parts;
    if (selector.isList()) {
        for (const Value term : selector)
            parts.push_back(term.isMap() ? selectorText(term) : "");
        return join(parts, " | ");
    }
    for (const Value label : selector["matchLabels"])
        parts.push_back(concat(label.key(), "=", label.text()));
    for (const std::string_view list : {"matchExpressions", "matchFields"}) {
        for (const Value requirement : selector[list])
            parts.push_back(requirementText(requirement));
    }
    return join(parts, ", ");
}

Message causeInWords(const Verdict& verdict)
{
    switch (verdict.outcome) {
    case Outcome::Unknown:
        return Message::tr("no node fits it");
    case Outcome::NoNodes:
        return Message::tr("no node has joined the cluster");
    case Outcome::NoWorkers:
        return Message::tr("there are no workers, only control-plane nodes");
    case Outcome::Fits:
        if (verdict.besides)
            return Message::tr("the scheduler last said that %1, though node %2 would take it now")
                .arg(clauseOf(*verdict.besides, {}))
                .arg(verdict.nearest->name());
        return Message::tr("the scheduler has not tried again, though node %1 would take it now")
            .arg(verdict.nearest->name());
    case Outcome::Refused:
        break;
    }
    const Obstacles& all = verdict.obstacles;
    Message cause = clauseOf(all[0], verdict.nodes);
    const bool lacksTwo = all.size() > 1 && all[0].demand == Room && all[1].demand == Room;
    if (!verdict.besides && !lacksTwo)
        return cause;
    return Message::tr("%1, and %2").arg(std::move(cause)).arg(clauseOf(lacksTwo ? all[1] : *verdict.besides, {}));
}

Message remedyFor(const Verdict& verdict)
{
    if (verdict.outcome == Outcome::NoNodes || verdict.outcome == Outcome::NoWorkers)
        return Message::tr(
            "Find out why no worker has joined: look at the Machines and at pending certificate requests.");
    if (verdict.outcome == Outcome::Fits)
        return Message::tr("The scheduler tries again within five minutes. If it does not, look at its pods and logs.");
    switch (verdict.obstacles.empty() ? Other : verdict.obstacles.front().demand) {
    case ClaimExists:
        return Message::tr("Create the claim, or correct its name in the pod's template.");
    case ClaimBound:
    case VolumeAvailable:
        return Message::tr("Provide the volume, or repair the storage class's provisioner.");
    case Uncordoned:
        return Message::tr("Uncordon the nodes, unless the machine-config operator is updating them.");
    case Healthy:
        return Message::tr("Bring the nodes back to health; the pod is then placed by itself.");
    case Initialised:
        return Message::tr(
            "Repair the cloud controller manager, whose log says why it fails; often it is its credentials. Leave the taint: it goes once the node has its addresses and zone.");
    case Tolerated:
        return Message::tr(
            "Give the pod a toleration if it is meant for these nodes, or else take the taint off if it has served its purpose.");
    case Selector:
    case Affinity:
        return Message::tr("Correct the pod's node selector or affinity, or label the nodes that it is meant for.");
    case Room:
        return Message::tr("Free or add capacity on the nodes that the pod may use, or lower its requests.");
    case VolumeUnshared:
        return Message::tr("Stop the other pod first, or give each pod a claim of its own.");
    case VolumeReach:
        return Message::tr(
            "Bring back or add a node where the volume lies. Keep the claim: deleting it can delete the data.");
    case PodAffinity:
        return Message::tr("Start the pods that it wants to be near, or correct its pod affinity.");
    case HostPort:
    case VolumeCount:
    case Spread:
    case AntiAffinity:
    case OthersAntiAffinity:
        return Message::tr("Add a node that the pod may use, or lower the number of replicas.");
    case Other:
        break;
    }
    return Message::tr("Compare what the pod asks for with what the nodes offer.");
}

Message demandInWords(Demand demand)
{
    switch (demand) {
    case Uncordoned:
        return Message::tr("Cordon");
    case Healthy:
    case Initialised:
        return Message::tr("Node health");
    case Tolerated:
        return Message::tr("Taints");
    case Selector:
        return Message::tr("Node selector");
    case Affinity:
        return Message::tr("Node affinity");
    case HostPort:
        return Message::tr("Host ports");
    case Room:
        return Message::tr("Requests");
    case Spread:
        return Message::tr("Spread");
    case PodAffinity:
        return Message::tr("Pod affinity");
    case AntiAffinity:
    case OthersAntiAffinity:
        return Message::tr("Anti-affinity");
    case Other:
        return Message::tr("Other");
    default:
        return Message::tr("Volumes");
    }
}

Message obstacleInBrief(const Obstacle& obstacle)
{
    if (obstacle.stated)
        return withDetail(Message::tr("says the scheduler"), obstacle.what);
    switch (obstacle.demand) {
    case Uncordoned:
        return Message::tr("cordoned");
    case Healthy:
    case Initialised:
        return Message::verbatim(baseName(obstacle.what));
    case Selector:
        return Message::tr("lacks %1").arg(obstacle.what);
    case Affinity:
        return Message::tr("lacks %1").arg(selectorText(obstacle.wanted));
    case Room:
        return Message::tr("%1: wants %2, %3 left")
            .arg(obstacle.what)
            .arg(amountText(obstacle.what, obstacle.asked))
            .arg(amountText(obstacle.what, obstacle.left.value_or(0)));
    case HostPort:
    case VolumeUnshared:
        return Message::tr("%1 is used by %2").arg(obstacle.what).arg(obstacle.other->name());
    case VolumeReach:
        return Message::tr("%1 lies elsewhere").arg(obstacle.what);
    case Spread:
        return (obstacle.offered ? Message::tr("too many in %1") : Message::tr("lacks %1"))
            .arg(obstacle.offered ? obstacle.offered.text() : obstacle.what);
    case PodAffinity:
        return Message::tr("lacks %1").arg(selectorText(obstacle.wanted["labelSelector"]));
    case AntiAffinity:
    case OthersAntiAffinity:
        return Message::tr("near %1").arg(obstacle.other->name());
    case Tolerated:
        return Message::verbatim(obstacle.what);
    default:
        return clauseOf(obstacle, {});
    }
}

std::string_view demandId(Demand demand)
{
    constexpr std::array ids{"claim-missing",
                             "claim-unbound",
                             "cordon",
                             "node-health",
                             "node-uninitialised",
                             "taint",
                             "node-selector",
                             "node-affinity",
                             "host-port",
                             "requests",
                             "volume-in-use",
                             "volume-count",
                             "volume-affinity",
                             "volume-unavailable",
                             "spread",
                             "pod-affinity",
                             "anti-affinity",
                             "others-anti-affinity",
                             "other"};
    static_assert(ids.size() == std::size_t(Other) + 1);
    return ids.at(std::size_t(demand));
}

} // namespace gs::placement
