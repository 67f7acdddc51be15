#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// Merges the indexes of files into clusters and objects. The result does not depend on the order of the files.
class SnapshotBuilder {
public:
    /// `files[i]` has the id i.
    static SnapshotPtr build(std::vector<Input> inputs, std::vector<std::shared_ptr<const FileIndex>> files,
                             std::vector<Problem> problems, KnowledgePtr knowledge);

private:
    /// What one capture is known to have looked for.
    struct Reach {
        std::set<ObjectRef> listings;
        std::set<ObjectRef> olmPlaces;
        bool hasNodes = false;
        bool hasClusterVersion = false;
    };

    explicit SnapshotBuilder(Snapshot& snapshot);

    void addFile(const FileIndex& index);
    void addObjects(Cluster& cluster, std::vector<const ObjectVersion*>& versions);
    void orderHistory(std::vector<const ObjectVersion*>& history) const;
    bool isGone(const Cluster& cluster, const ObjectVersion& last) const;
    void orderLogs(Cluster& cluster) const;
    Cluster& clusterOf(FileId file, std::uint16_t part);

    Snapshot& m_snapshot;
    std::vector<std::vector<const ObjectVersion*>> m_versions; // for each cluster
    std::vector<Reach> m_reach; // for each capture
    std::set<const Capture*> m_used;
};

} // namespace gs
