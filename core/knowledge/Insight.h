#pragma once

#include <cstdint>

namespace gs {

/// How well a finding names what is wrong. Of two findings about one object, the one with more insight leads.
enum class Insight : std::uint8_t {
    Symptom, ///< That something fails, but not why.
    General, ///< What the attempt, target and failure of an error add up to.
    Stated, ///< The fault that an object states, which may have a more exact cause.
    Particular, ///< The cause that a signature knows behind a message.
    Computed, ///< The cause, worked out from the state of the objects.
};

} // namespace gs
