#pragma once

#include "core/analysis/placement/Obstacle.h"

namespace gs::placement {

/// The scheduler's account of why no node fits, in the wording of any release.
struct SchedulerMessage {
    std::optional<std::size_t> nodes; ///< How many it knows.
    /// A node is counted under the first demand that it fails, and under each resource that it lacks.
    Obstacles reasons;

    static SchedulerMessage read(std::string_view text);
    /// The scheduler's sentence within any text, from its start. Empty if there is none.
    static std::string_view within(std::string_view text);
};

} // namespace gs::placement
