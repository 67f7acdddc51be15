#pragma once

#include "core/base/Job.h"
#include "core/cluster/Survey.h"

namespace gs::live {

class Recorder;

struct Collection {
    std::size_t objects = 0;
    std::size_t logs = 0;
    /// What was not collected and why. The case shows the same under Coverage.
    std::vector<Message> notes;
    /// Something that the cluster has could not be read.
    bool partial = false;
    /// With CollectOptions::record: running, since before the collection began.
    std::shared_ptr<Recorder> recorder;
};

/// Writes a gather of the cluster, and blocks until that is done. If the cluster cannot be reached, nothing is
/// written. After a later failure or a stop, what was fetched stays, marked as partial.
Answer<Collection> collectCluster(const ConnectionPtr& connection, const CollectOptions& options, const Job& job);

} // namespace gs::live
