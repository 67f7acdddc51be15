#pragma once

#include "core/analysis/writes/WriteFigures.h"

namespace gs {

/// A copy's metadata differs from its original's by design, and would bury the differences that matter.
enum class VersionParts : std::uint8_t { All, WithoutBookkeeping, WithoutMetadata };

/// Those parts of a version's body, ready to be compared line by line.
std::string comparableParts(Value body, VersionParts parts);

/// A copy whose lastUpdateTime is later than its original's, or null.
const ObjectWrites* stampedCopyIn(const CsvFamily& family);

/// Two versions whose difference stands for a storm.
struct WriteExample {
    Message title;
    const ObjectVersion* before = nullptr;
    const ObjectVersion* after = nullptr;
    VersionParts parts = VersionParts::WithoutBookkeeping;
};

/// One write of each storm, or for a single snapshot a stamped copy against its original.
std::vector<WriteExample> writeExamples(const Cluster& cluster, std::size_t most);

} // namespace gs
