#pragma once

#include "core/model/Cluster.h"
#include "core/model/Evidence.h"

namespace gs {

/// How long a rollout may take before that alone is a fault: the default of a Deployment's progressDeadlineSeconds.
constexpr std::chrono::minutes rolloutGrace{10};

/// A workload followed down to the pod that keeps it from being ready.
struct WorkloadTrail {
    ObjectRef workload; ///< Need not have been collected.
    bool podsKnown = false;
    ObjectRef pod; ///< Empty if no pod of the newest template is unready.
    std::string reason; ///< Such as "ImagePullBackOff".
    bool isFault = false; ///< It will not mend itself.
    Message summary; ///< A sentence; empty if nothing is amiss.
    Evidence evidence;

    static WorkloadTrail follow(const Cluster& cluster, const ObjectRef& workload);
};

} // namespace gs
