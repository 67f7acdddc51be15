#pragma once

#include "core/analysis/writes/WriteFigures.h"
#include "views/diff/DiffPainter.h"

namespace gs {

/// A copy's metadata differs from its original's by design, and would bury the differences that matter.
enum class VersionParts : std::uint8_t { All, WithoutBookkeeping, WithoutMetadata };

/// Two versions, ready to be compared line by line.
struct VersionTexts {
    DiffTitles titles;
    std::string before;
    std::string after;
};

/// Either version may be null. It parses both, so keep it off the GUI thread.
VersionTexts versionTexts(const Snapshot& snapshot, const ObjectVersion* before, const ObjectVersion* after,
                          VersionParts parts);

/// One write of each storm, or for a single snapshot a stamped copy against its original.
std::vector<Picture> writePictures(const Cluster& cluster);

} // namespace gs
