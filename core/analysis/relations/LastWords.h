#pragma once

#include "core/model/Cluster.h"

namespace gs {

struct LastWords {
    std::string text;
    SourceRef source;
    bool isError = false; ///< Its level or its words say so.
};

/// What a container that has ended said about it: the last error in its log or, failing that, in what the kubelet kept
/// of its output, or else the last line. A stack trace is passed over. `status` is one of the pod's container statuses.
std::optional<LastWords> lastWordsOf(const Cluster& cluster, const Object& pod, Value status);

} // namespace gs
