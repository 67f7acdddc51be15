#pragma once

#include "core/model/logs/LogReader.h"
#include "core/rules/platform/Platform.h"

// Operators mostly report other things' faults. These are the ways in which rules read their messages.

namespace gs::platform {

/// Available=False or Degraded=True on a ClusterOperator.
struct Complaint {
    const Object* source = nullptr;
    Condition condition;
    Severity severity = Severity::Info; ///< By the delays of `oc adm upgrade status`.

    Evidence evidence() const { return Evidence::of(condition, source->ref()); }
};

/// An operator's complaints, the worse first.
std::vector<Complaint> complaintsOf(const Cluster& cluster, const Object& clusterOperator);
std::vector<Complaint> allComplaints(const Cluster& cluster);

/// The etcd pods of the members that a message calls unhealthy.
std::vector<ObjectRef> unhealthyEtcdMembers(std::string_view message);
/// The static pod that an operator's message says is not starting. Without a node in it, the operand's namespace.
std::optional<ObjectRef> stuckStaticPod(const Object& clusterOperator, std::string_view message);
/// The IngressController that the ingress operator's message complains of.
ObjectRef ingressControllerIn(std::string_view message);
/// ClusterVersion reduces an API error to a fixed phrase. This is the log record with the real one.
std::optional<LogRecord> refusedManifestRecord(const Cluster& cluster);

} // namespace gs::platform
