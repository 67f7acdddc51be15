#include "core/analysis/ClusterSummary.h"

#include "core/analysis/update/UpdateStatus.h"
#include "core/model/Cluster.h"
#include "core/model/Kinds.h"

namespace gs {

ClusterSummary ClusterSummary::build(const Cluster& cluster)
{
    ClusterSummary summary{.id = cluster.id(), .capturedAt = cluster.capturedAt()};
    if (const Object* infrastructure = cluster.find(kinds::Infrastructure, "", "cluster")) {
        const Value type = infrastructure->status().at("platformStatus.type");
        summary.platform = (type ? type : infrastructure->status()["platform"]).text();
    }
    const Object* clusterVersion = cluster.clusterVersion();
    if (!clusterVersion)
        return summary;

    const Value history = clusterVersion->status()["history"];
    const Value completed = history.findItem("state", "Completed");
    summary.version = history.item(0)["version"].text();
    if (summary.version.empty())
        summary.version = clusterVersion->status().at("desired.version").text();
    if (history.item(0)["state"].text() == "Completed") {
        summary.state = UpdateState::Settled;
        summary.nodesUpdating = cluster.derived<UpdateStatus>().active;
    } else if (history.item(0)["state"].text() == "Partial") {
        summary.state = completed ? UpdateState::Updating : UpdateState::Installing;
        summary.previousVersion = completed["version"].text();
    }
    return summary;
}

Message ClusterSummary::stateInWords() const
{
    switch (state) {
    case UpdateState::Installing:
        return Message::tr("Installing");
    case UpdateState::Updating:
        return Message::tr("Updating from %1").arg(previousVersion);
    case UpdateState::Settled:
        return nodesUpdating ? Message::tr("Nodes are still updating") : Message::tr("No update running");
    case UpdateState::Unknown:
        break;
    }
    return {};
}

} // namespace gs
