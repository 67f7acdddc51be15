#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// The present pods by their labels, so that a selector need not be tried on each. Get it with Cluster::derived().
class PodsByLabel {
public:
    static PodsByLabel build(const Cluster& cluster);

    /// The pods of a namespace that have every member of the map `labels`, by name.
    Objects with(std::string_view ns, Value labels) const;
    /// The same for a selector with matchLabels and matchExpressions.
    Objects pickedBy(std::string_view ns, Value selector) const;

private:
    const Objects& candidates(std::string_view ns, Value labels) const;

    /// By namespace, key and value. Under the empty key are all pods of the namespace.
    std::map<std::array<std::string_view, 3>, Objects> m_pods;
};

} // namespace gs
