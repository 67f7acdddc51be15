#pragma once

#include "core/query/compare/Comparison.h"

namespace gs {

/// The two sides of a difference as text for a line diff. A side that lacks the object is empty.
struct ComparedTexts {
    std::string before;
    std::string after;

    /// The files of a MachineConfig that differ come first, decoded.
    static ComparedTexts of(const Comparison& sides, const ObjectDifference& difference);
};

} // namespace gs
