#pragma once

#include "core/base/Time.h"
#include "core/document/SourceRef.h"
#include "core/knowledge/Cue.h"

#include <string>
#include <vector>

namespace gs {

enum class LogRole : std::uint8_t { Rotated, Previous, Current, Other };

/// The lines of one speaker in a log that match one signature. Their times are read from the lines that are kept.
struct LogMatch {
    struct Place {
        std::uint64_t offset = 0;
        std::uint64_t length = 0;
    };

    Cue cue;
    std::string speaker; ///< In a journal; any other log has one speaker.
    std::uint64_t count = 0;
    Place first;
    std::vector<Place> last; ///< A few, the latest at the end.
};

/// Where a log lies and whose it is. Its text stays on disk; core/model/logs/LogReader.h reads it.
struct Log {
    FileId file = FileId::None;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    /// Empty where the path does not say. Tell such a log by what it contains.
    std::string ns;
    std::string pod;
    std::string container;
    LogRole role = LogRole::Other;
    /// It may have been through grep, so the absence of a line proves little.
    bool filtered = false;
    /// Line breaks may be lost, so a klog header in mid-line starts a new record.
    bool runTogether = false;
    /// A time close to the log's, for headers that have no year.
    std::optional<Time> near;
    std::uint16_t part = 0; ///< See FileIndex::parts.
    /// Its lines are among the statements of a paste, so it is not scanned.
    bool stated = false;
    std::vector<LogMatch> matches;
};

} // namespace gs
