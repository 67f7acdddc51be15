#pragma once

#include "core/analysis/placement/Obstacle.h"
#include "core/analysis/placement/Occupancy.h"

#include <functional>

namespace gs::placement {

/// What a pod demands of the pods around it, and they of it: spread, affinity and anti-affinity. It counts the pods
/// once, so that testing a node takes a few look-ups.
class Neighbours {
public:
    using HostTest = std::function<bool(const Host&)>;

    /// Spread counts only nodes that the pod `selects` and, if it says so, that it `tolerates`.
    Neighbours(const Cluster& cluster, const Object& pod, const HostTest& selects, const HostTest& tolerates);

    void test(const Host& host, Obstacles& obstacles) const;

private:
    struct Term {
        Value source;
        std::string_view key;
        std::map<std::string_view, const Object*> podByDomain;
    };
    struct Spread {
        Value source;
        std::string_view key;
        std::map<std::string_view, std::int64_t> podsByDomain;
        std::int64_t most = 0; ///< That a domain may already hold.
    };

    void countSpread(const HostTest& selects, const HostTest& tolerates);
    void findCompanions();
    bool picks(Value term, std::string_view ownNamespace, const Object& pod) const;

    const Cluster& m_cluster;
    const Occupancy& m_occupancy;
    const Object& m_pod;
    std::vector<Spread> m_spreads;
    std::vector<Term> m_companions;
    bool m_isFirstOfItsGroup = false;
    std::vector<Term> m_shunned;
    std::vector<const Repulsion*> m_repelledBy;
};

} // namespace gs::placement
