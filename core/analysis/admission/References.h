#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// A Secret or ConfigMap, or a key of one, that a pod cannot start without and that is not there.
struct MissingReference {
    ObjectRef object;
    std::string_view key; ///< Empty if the object itself is missing.
    Value reference; ///< In the pod's spec.
    Value complaint; ///< The kubelet's words, if it is they that show it.
};

std::optional<MissingReference> missingReferenceOf(const Cluster& cluster, const Object& pod);

/// The message says that a Secret, ConfigMap or ServiceAccount is not found, and it is there now.
bool missesWhatExists(const Cluster& cluster, std::string_view ns, std::string_view message);

} // namespace gs
