#include "core/analysis/placement/PlacementTable.h"

#include "core/analysis/placement/ObstacleWords.h"
#include "core/analysis/placement/PendingPods.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs::placement {

std::optional<PlacementTable> PlacementTable::of(const Cluster& cluster, const Object& pod)
{
    const PendingPod* pending = pod.ref().is(kinds::Pod) ? cluster.derived<PendingPods>().find(pod) : nullptr;
    if (!pending || !pending->verdict)
        return std::nullopt;
    std::vector<NodeStanding> nodes = standingsOf(cluster, pod, SchedulerMessage::read(pending->message.text()));
    std::ranges::stable_sort(nodes, {}, [&](const NodeStanding& node) {
        return std::tuple(node.node != pending->verdict->nearest, !node.meant, node.obstacles.size());
    });
    std::map<Demand, std::size_t> columnOf;
    for (const NodeStanding& node : nodes) {
        for (const Obstacle& obstacle : node.obstacles)
            columnOf.try_emplace(obstacle.demand);
    }
    PlacementTable table;
    for (auto& [demand, column] : columnOf) {
        const Message heading = demandInWords(demand);
        column = std::size_t(std::ranges::find(table.demands, heading.pattern(), &Message::pattern)
                             - table.demands.begin());
        if (column == table.demands.size())
            table.demands.push_back(heading);
    }
    for (const NodeStanding& node : nodes) {
        Row& row = table.rows.emplace_back(Row{node.node, node.meant, std::vector<Message>(table.demands.size())});
        for (const Obstacle& obstacle : node.obstacles) {
            Message& cell = row.cells[columnOf[obstacle.demand]];
            cell = cell.empty() ? obstacleInBrief(obstacle) : Message::joined({cell, obstacleInBrief(obstacle)}, "; ");
        }
    }
    return table;
}

} // namespace gs::placement
