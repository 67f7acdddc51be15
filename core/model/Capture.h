#pragma once

#include "core/base/Time.h"

#include <string>

namespace gs {

enum class CaptureKind : std::uint8_t { Gather, Insights, Loose };

/// Files that were collected together: one root of a gather, an Insights archive, a loose file or a part of a paste.
struct Capture {
    std::size_t index = 0; ///< In Snapshot::captures().
    CaptureKind kind = CaptureKind::Loose;
    std::size_t input = 0;
    std::string root; ///< The folder, or the loose file, within the input.
    std::optional<TimeRange> collected;
    /// An Insights archive inside a gather: history, not the present.
    bool embedded = false;
    std::size_t cluster = 0;
};

} // namespace gs
