#pragma once

#include "core/model/Cluster.h"
#include "core/parse/bundles/HostFiles.h"

namespace gs {

/// The subject of a finding about a machine that is no object of the cluster.
constexpr Kind hostKind{"", "Host"};

/// A machine of which a bootstrap log bundle or a sosreport tells.
struct Host {
    enum class Role : std::uint8_t { Bootstrap, ControlPlane, Node };

    Role role = Role::Node;
    std::pair<std::size_t, std::string> bundle; ///< The input and the root in it.
    std::string label; ///< Its folder in a log bundle, which is its address, or else its name.
    std::string name; ///< What it calls itself; empty if that is not known.
    ObjectRef node; ///< Its Node, which need not exist or have been collected.
    std::vector<FailedUnits::Unit> failedUnits;
    /// Those whose last attempt ended with an error, within an hour of the case's time.
    std::vector<const ContainerState*> failedContainers;
    std::multimap<std::string, const Log*, std::less<>> journals; ///< By unit; that of all units has no name.
    std::map<std::string, const ServiceStages*, std::less<>> stages; ///< By unit.
};

/// Get it with Cluster::derived().
struct Hosts {
    /// Whose a log is.
    struct Writer {
        const Host* host = nullptr;
        std::string unit;
        const ContainerState* failedContainer = nullptr;
    };

    std::deque<Host> all;
    std::map<FileId, Writer> writers;

    static Hosts build(const Cluster& cluster);
};

} // namespace gs
