#pragma once

#include "core/model/Snapshot.h"

// What `oc logs` does, from the files of a case.
namespace gs {

struct PodLogRequest {
    std::string target; ///< "NAME", "pod/NAME", or a workload such as "deployment/NAME".
    std::string ns; ///< If empty, the one namespace that has the target.
    std::string container;
    bool allContainers = false;
    bool previous = false;
    bool rotated = false; ///< Also the older parts that the node had set aside.
};

struct PodLogChoice {
    std::vector<const Log*> logs; ///< By container, and then oldest first.
    std::vector<Message> remarks; ///< What was assumed, and what is missing.
};

/// Whether a cluster has anything by that name.
bool knowsLogTarget(const Cluster& cluster, const PodLogRequest& request);
Result<PodLogChoice> choosePodLogs(const Cluster& cluster, const PodLogRequest& request);

struct LogPrinting {
    std::optional<Time> since;
    std::optional<std::uint64_t> tail; ///< For each container.
    bool timestamps = false; ///< Keep the time that the runtime put before each line.
    bool prefix = false; ///< "[pod/NAME/CONTAINER] " before each line.
};

/// Gives the text to `print` in pieces that end with a line.
Result<> printPodLogs(const Snapshot& snapshot, const std::vector<const Log*>& logs, const LogPrinting& printing,
                      const std::function<void(std::string_view)>& print);

} // namespace gs
