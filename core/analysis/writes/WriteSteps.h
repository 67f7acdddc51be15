#pragma once

#include "core/analysis/writes/Baselines.h"
#include "core/analysis/writes/Write.h"

namespace gs {

struct LoggedWrite {
    const WriteLog* log = nullptr;
    const WriteRecord* record = nullptr;
};

/// All that the inputs say about one object.
struct ObjectSightings {
    /// From gathers, lists and watches, and the versions in write logs that are not the result of a write.
    std::vector<const ObjectVersion*> versions;
    std::vector<LoggedWrite> requests;
    std::vector<LoggedWrite> etcdEvents;
};

/// One stored state of an object, with what every source knows of it.
struct WriteStep {
    bool witnessed = false; ///< A source saw the very write that made it.
    bool created = false;
    bool added = false; ///< A watch announced it as new, which a watch also does after a new list.
    bool deleted = false;
    bool numbered = false; ///< It has a resourceVersion, so it differs from its neighbours.
    const ObjectVersion* body = nullptr;
    LoggedWrite request;
    SourceRef source;
    std::size_t valueHash = 0; ///< Of a binary etcd value.
    std::optional<Time> arrived;
    /// From the end of the first capture that holds it to the start of the last: it was current throughout.
    std::optional<Time> seenFrom;
    std::optional<Time> seenUntil;
};

struct UnstoredRequest {
    LoggedWrite request;
    WriteClass type;
};

struct WriteSteps {
    std::vector<WriteStep> steps; ///< Oldest first.
    std::vector<UnstoredRequest> unstored; ///< Likewise.
};

/// Merges sources, so that a write which several of them saw is one step.
WriteSteps mergeSightings(const Snapshot& snapshot, const Baselines& baselines, ObjectSightings sightings);

} // namespace gs
