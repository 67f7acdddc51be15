#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// A kubelet's request for a certificate.
struct KubeletRequest {
    const Object* object = nullptr;
    std::string host; ///< The node that it is for. Empty if only a table's row shows a joining host's request.
    bool joining = false; ///< It asks for the client certificate without which a host is no node.
};

/// The requests that hosts still wait on, oldest first. Get it with Cluster::derived().
struct PendingKubeletRequests {
    std::vector<KubeletRequest> all;

    static PendingKubeletRequests build(const Cluster& cluster);
};

} // namespace gs
