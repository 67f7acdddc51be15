#pragma once

#include "core/analysis/install/Hosts.h"

namespace gs {

/// In the order in which the bootstrap host passes them.
enum class BootstrapStage : std::uint8_t {
    Unknown,
    Images,
    Rendering,
    Etcd,
    Api,
    ControlPlane,
    Handover,
    EtcdOperator,
    Complete
};

/// How far one bootstrap host came, by the journal of bootkube and the records of its services.
struct Bootstrap {
    const Host* host = nullptr;
    BootstrapStage stage = BootstrapStage::Unknown;
    std::string step; ///< Within the stage: what is rendered, or the unit that pulls.
    std::optional<Time> since; ///< When the stage was first reached.
    SourceRef reachedAt;
    /// What the stage still lacks, each with its last line: etcd endpoints, pods, or manifests.
    std::map<std::string, SourceRef> awaited;
    std::map<std::string, SourceRef> refusedManifests;
    std::size_t failures = 0; ///< How often bootkube has exited in this stage.
    std::string lastError;
    SourceRef lastErrorAt;
};

/// Get it with Cluster::derived().
struct Bootstraps {
    std::vector<Bootstrap> all;

    /// That of the log bundle which a host is in, or null.
    const Bootstrap* of(const Host& host) const;

    static Bootstraps build(const Cluster& cluster);
};

} // namespace gs
