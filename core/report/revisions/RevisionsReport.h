#pragma once

#include "core/analysis/graph/Graphs.h"
#include "core/model/Snapshot.h"

// What the command `revisions` prints.
namespace gs {

struct RevisionsQuery {
    std::string package; ///< Empty for all.
    /// A question to put to the catalogs, apart from what any extension asks.
    std::optional<UpgradeRequest> request;

    /// Leaves out the graphs of Subscriptions that have nothing wrong, of which a cluster can have dozens.
    bool onlyTroubledSubscriptions = false;

    bool covers(std::string_view name) const { return package.empty() || package == name; }
};

std::string revisionsText(const Snapshot& snapshot, const RevisionsQuery& query);
std::string revisionsJson(const Snapshot& snapshot, const RevisionsQuery& query);
/// One Graphviz digraph, with a cluster for each graph.
std::string revisionsDot(const Snapshot& snapshot, const RevisionsQuery& query);

/// The graph of each extension and Subscription, followed by its catalog's if there is one.
std::vector<Graph> operatorGraphs(const Cluster& cluster, const RevisionsQuery& query = {});

} // namespace gs
