#pragma once

#include "core/analysis/sync/SyncHistory.h"

namespace gs {

/// A stretch of the time between a failure and its report.
struct DelayPart {
    enum class Kind : std::uint8_t {
        EarlierAttempt, ///< An attempt that had already passed the object ran on.
        Pause, ///< Between attempts.
        Approach, ///< The attempt worked its way to the object.
        Retrying, ///< From the first error to the attempt's end.
        StatusWrite,
        Unexplained, ///< No log covers it.
    };

    Kind kind;
    TimeRange range;
    bool timedOut = false;
    std::string heldBy; ///< What an earlier attempt waited on.

    std::string_view id() const;
    Message inWords() const;
};

/// How long ClusterVersion took to say that a Deployment or a download had failed.
struct FailureDelay {
    ObjectRef subject;
    Time faultAt;
    std::optional<Time> firstLoggedAt;
    std::optional<Time> attemptEndedAt;
    std::optional<Time> reportedAt; ///< Empty if it had not been reported by the time of the capture.
    /// The status write itself is not seen, so `reportedAt` is the earliest that it can have been.
    bool atLeast = false;
    Duration delay{};
    Duration normal{}; ///< The longest delay that the operator's cycle explains.
    bool late = false;
    std::string reportedAs; ///< For a download: the message, if it does not give the real reason.
    std::vector<DelayPart> parts;
    std::vector<Evidence> evidence;

    std::chrono::seconds wholeSeconds() const { return std::chrono::round<std::chrono::seconds>(delay); }
    /// One sentence that names the object and says whether the delay is normal.
    Message inWords() const;
};

/// Get it with Cluster::derived().
struct FailureDelays {
    std::vector<FailureDelay> delays;
    /// Failed objects that ClusterVersion names, but at a time that the data does not give.
    std::vector<ObjectRef> untimed;

    static FailureDelays build(const Cluster& cluster);
};

} // namespace gs
