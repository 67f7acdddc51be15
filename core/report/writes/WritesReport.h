#pragma once

#include "core/analysis/writes/WriteFigures.h"

namespace gs {

/// What the `writes` command is asked for.
struct WritesQuery {
    Kind kind;
    /// How long a capture without a clock ran.
    std::optional<Duration> duration;

    /// The writes of the kind in one cluster. `none` is filled and returned if the cluster has nothing of it.
    const KindWrites& in(const WriteHistory& history, KindWrites& none) const;
};

/// The kind that the user means by "csv", "Deployment" or "leases.coordination.k8s.io".
Result<Kind> findWrittenKind(const Snapshot& snapshot, std::string_view name);

std::string writesText(const Snapshot& snapshot, const WritesQuery& query);
/// Hands the JSON over piece by piece, since it can list millions of writes.
void printWritesJson(const Snapshot& snapshot, const WritesQuery& query,
                     const std::function<void(std::string_view)>& print);

} // namespace gs
