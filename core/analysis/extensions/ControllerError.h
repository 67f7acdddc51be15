#pragma once

#include "core/model/Evidence.h"

namespace gs {

enum class ControllerErrorKind : std::uint8_t {
    None,
    Resolution,
    InstallerAccount,
    CrdSafety,
    UnsupportedBundle,
    Collision,
    SecretMissing,
    Deadline,
    /// A lost race between two writes. The message can stay long after the retry has worked.
    Conflict,
    Other,
};

/// "resolution-failed", "object-collision" and so on; empty for None.
std::string_view controllerErrorId(ControllerErrorKind kind);
/// A few words, such as "object collision".
Message controllerErrorInWords(ControllerErrorKind kind);

/// An error that operator-controller has put in a condition.
struct ControllerError {
    ControllerErrorKind kind = ControllerErrorKind::None;
    Condition condition;
    ObjectRef reporter; ///< The extension or revision that has the condition.
    ObjectRef object; ///< What the message blames, if it names something.

    /// None if the condition is not about an error.
    static ControllerError in(const Condition& condition, const ObjectRef& reporter);

    /// Retrying alone will not get past it.
    bool isLasting() const;
    /// The message's first line, shortened.
    std::string headline() const;
};

/// The first object that a probe's or a collision's message names, as "Object Deployment.apps/v1 ns/name".
ObjectRef objectInProbeMessage(std::string_view message);

} // namespace gs
