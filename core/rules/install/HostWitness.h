#pragma once

#include "core/model/Cluster.h"
#include "core/rules/Finding.h"

namespace gs {

/// The state of whoever wrote a line in a log bundle or sosreport, where no object says whether it is well.
struct HostWitness {
    enum class State : std::uint8_t {
        None, ///< The line is from elsewhere.
        Over, ///< The bootstrap has got past it.
        Starting, ///< Part of a cluster that is coming up, in which nearly everything fails for a while.
        Running, ///< On a node, with nothing known against it.
        Waiting, ///< The unit that the bootstrap is stuck in.
        Failed, ///< A unit or container that has ended with an error.
    };

    State state = State::None;
    /// The findings that a fault in the line would explain.
    std::vector<Account> explains;

    static HostWitness of(const Cluster& cluster, const SourceRef& line);
};

} // namespace gs
