#pragma once

#include "core/analysis/Events.h"

namespace gs {

enum class ProbeKind : std::uint8_t { Startup, Liveness, Readiness };

enum class ProbeCause : std::uint8_t {
    Unknown, ///< The probe may well be right about the container.
    Port, ///< It asks a port that the container does not declare.
    Protocol, ///< What answers speaks another protocol.
    Path, ///< The server does not know the path, or wants a login for it.
    Timing, ///< It kills the container before that has started to listen.
};

/// A probe that fails now.
struct ProbeFailure {
    ProbeKind kind = ProbeKind::Readiness;
    ProbeCause cause = ProbeCause::Unknown;
    Value container; ///< Its spec.
    Value probe;
    std::optional<Event> event; ///< The latest failure, unless the input has no events.
    std::optional<Event> kill;

    /// "HTTP", "HTTPS", "gRPC" or "TCP".
    std::string_view protocol() const;
    /// How long after its start a container that never answers is killed.
    Duration allowance() const;
};

/// The failing probe of a container whose cause is known, or else the one that does most harm. `status` is one of the
/// pod's container statuses.
std::optional<ProbeFailure> probeFailureOf(const Cluster& cluster, const Object& pod, Value status);

} // namespace gs
