#pragma once

#include "core/analysis/writes/WriteExamples.h"
#include "views/diff/DiffPainter.h"

namespace gs {

/// Two versions, ready to be compared line by line.
struct VersionTexts {
    DiffTitles titles;
    std::string before;
    std::string after;
};

/// Either version may be null. It parses both, so keep it off the GUI thread.
VersionTexts versionTexts(const Snapshot& snapshot, const ObjectVersion* before, const ObjectVersion* after,
                          VersionParts parts);

/// The first few of writeExamples(), as diffs.
std::vector<Picture> writePictures(const Cluster& cluster);

} // namespace gs
