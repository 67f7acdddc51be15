#pragma once

#include "core/analysis/placement/Verdict.h"

namespace gs::placement {

/// Which pods may be about to leave their nodes.
class Departures {
public:
    explicit Departures(const Cluster& cluster)
        : m_cluster(cluster)
    {
    }

    /// Whether a pod that `pod` has to keep away from may go by itself. It may wherever the input cannot tell.
    bool mayMakeWayFor(const Object& pod, const Verdict& verdict);

private:
    struct Space {
        bool hasLeavingPods = false;
        /// Those of each workload's placed pods.
        std::map<ObjectRef, std::set<std::string_view>> revisions;
    };

    const Space& spaceOf(const std::string& ns);

    const Cluster& m_cluster;
    std::map<std::string, Space> m_spaces;
};

} // namespace gs::placement
