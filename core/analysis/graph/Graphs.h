#pragma once

#include "core/analysis/extensions/Manifests.h"
#include "core/analysis/extensions/Subscriptions.h"
#include "core/analysis/graph/Graph.h"

namespace gs {

/// The serials of the revisions whose phases are shown.
using UnfoldedRevisions = std::set<std::size_t>;

/// The revision that is being worked on, or else the installed one.
UnfoldedRevisions revisionsOfInterest(const Extension& extension);

/// An extension, its revisions, and their phases and objects. `past` is a moment of its history, or null for now.
Graph extensionGraph(const Extension& extension, const RevisionManifests& manifests, const UnfoldedRevisions& unfolded,
                     const ExtensionMoment* past = nullptr);
Graph subscriptionGraph(const SubscribedOperator& subscribed);

/// What to mark in an upgrade graph. Versions that are empty are not marked.
struct CatalogMarks {
    std::vector<std::string> channels; ///< None for all.
    std::string installed;
    std::string rollingOut;
    const UpgradePlan* plan = nullptr;

    static CatalogMarks of(const Extension& extension);
    static CatalogMarks of(const SubscribedOperator& subscribed);
};

Graph catalogGraph(const CatalogPackage& package, const CatalogMarks& marks);

} // namespace gs
