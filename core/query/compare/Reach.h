#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// Where a capture looked, which says whether an object that it lacks did not exist or was not collected. Get it with
/// Cluster::derived().
class Reach {
public:
    static Reach build(const Cluster& cluster) { return Reach(cluster); }

    bool wouldHave(const ObjectRef& ref) const;

private:
    explicit Reach(const Cluster& cluster);

    const Cluster& m_cluster;
    std::set<ObjectRef> m_places; // with no name
    std::set<ObjectRef> m_damaged; // likewise, and with the plural for the kind
    bool m_lostFiles = false;
    bool m_wholeCluster = false;
};

} // namespace gs
