#pragma once

#include "core/model/Log.h"
#include "core/model/ObjectVersion.h"
#include "core/model/SourceFile.h"

namespace gs {

/// The base of records that are neither objects nor logs, such as audit requests. A format defines its own type, and
/// analyses fetch it with Cluster::records().
struct Records {
    virtual ~Records() = default;
    std::uint16_t part = 0; ///< See FileIndex::parts.
};

/// A stretch of a file that shows one cluster at one moment.
struct FilePart {
    /// Parts of one file with different labels show different clusters. Empty means the cluster of the case.
    std::string clusterLabel;
    std::optional<Time> time;
};

/// A list of one kind was collected, so what it does not hold did not exist.
struct Listing {
    std::string group;
    std::string kind;
    std::string ns; ///< Empty for all namespaces, or a kind that has none.
    std::uint16_t part = 0;
};

/// All that a format found in one file. It never changes, and is shared by every snapshot of the case.
struct FileIndex {
    SourceFile file;
    std::string_view format; ///< Format::name; empty if no format took the file.
    std::vector<ObjectVersion> objects;
    std::vector<Listing> listings;
    std::vector<Log> logs;
    std::vector<std::shared_ptr<const Records>> records;
    /// Empty for a file that is all of a piece. Otherwise each `part` member above is an index into this.
    std::vector<FilePart> parts;
    /// For a gather's `timestamp` file: when collection began and ended.
    std::optional<TimeRange> collected;
    std::vector<Message> problems;
    /// Knowledge::fingerprint() of the signatures that it was read with.
    std::uint64_t knowledge = 0;
};

} // namespace gs
