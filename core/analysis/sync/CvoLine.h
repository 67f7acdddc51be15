#pragma once

#include "core/base/Time.h"

namespace gs {

/// A message of the cluster-version operator, recognised by its template in any release's wording.
struct CvoLine {
    enum class Type : std::uint8_t {
        Other,
        AttemptStart, ///< `subject` is the version, `text` the state, `number` the attempt.
        TaskStart, ///< For all four task lines, `subject` is `kind "name" (N of M)`.
        TaskDone,
        TaskSkipped,
        TaskError, ///< `text` is the error.
        Result, ///< `text` is the errors, run together.
        UpdateError, ///< `number` is the task, if any, `subject` the reason and `text` the message.
        BackOff, ///< `duration` is the wait, and `text` the error.
        FailureStatus, ///< A status that holds a failure is being written.
        ProcessStart, ///< `subject` is the build.
        Period, ///< `duration` is the reconcile period.
        LeaseRequested,
        LeaseAcquired,
        LeaseLost,
        Shutdown,
        Panic, ///< `text` is what went wrong.
        Desired, ///< `subject` is the image that the operator is to apply, and `text` its version, if known.
        OperatorChanged, ///< `subject` is the operator, `field` what changed and `text` its new value.
        Target, ///< `subject` is the release being loaded, by version or image.
        Downloading, ///< `field` is "Job" or "Pod", and `subject` its name.
        Downloaded,
        DownloadFailed, ///< `text` is the error.
    };

    Type type = Type::Other;
    std::string_view subject;
    std::string_view field;
    std::string_view text;
    std::optional<int> number;
    std::optional<Duration> duration;

    /// The views point into `message`, or for an error that 4.18 and later wrap in quotes, into `unwrapped`.
    static CvoLine parse(std::string_view message, std::string& unwrapped);
};

/// How the operator words a failure to download a release, in logs and in status.
constexpr std::string_view downloadFailureWords = "Unable to download and prepare the update";

} // namespace gs
