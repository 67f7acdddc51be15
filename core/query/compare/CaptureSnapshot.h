#pragma once

#include "core/base/Job.h"
#include "core/model/Snapshot.h"

namespace gs {

/// The captures of a cluster that hold objects and can stand alone, oldest first.
std::vector<const Capture*> comparableCaptures(const Cluster& cluster);
/// Those that show the cluster at different times. The default image, or else the largest, stands for its gather.
std::vector<const Capture*> successiveCaptures(const Cluster& cluster);

/// A case of just one capture's files, so that rules can say what was wrong at that time.
SnapshotPtr snapshotOfCapture(const Snapshot& snapshot, const Capture& capture, const Job& job = {});

/// Its time, if known, and where it lies.
std::string captureLabel(const Snapshot& snapshot, const Capture& capture);

} // namespace gs
