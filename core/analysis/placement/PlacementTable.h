#pragma once

#include "core/base/Message.h"
#include "core/model/Cluster.h"

namespace gs::placement {

/// The nodes against the demands of a pod that the scheduler has refused.
struct PlacementTable {
    struct Row {
        const Object* node = nullptr;
        bool meant = false;
        std::vector<Message> cells; ///< Empty where the node meets the demand.
    };

    std::vector<Message> demands; ///< Only those that some node fails.
    std::vector<Row> rows; ///< The nearest first. Empty if too little is known of the nodes or the pod.

    /// Nothing for any other object.
    static std::optional<PlacementTable> of(const Cluster& cluster, const Object& pod);
};

} // namespace gs::placement
