#pragma once

#include "core/model/Cluster.h"

namespace gs {

struct Input {
    std::string name; ///< As the user gave it.
    std::string path; ///< Absolute; empty for a paste, standard input or the sample.
    bool constructed = false; ///< Made up by this program, and to be labelled so.
};

/// A case at one moment. It never changes, and any thread may read it. More data makes a new snapshot that shares
/// the old one's files.
class Snapshot {
public:
    const std::vector<Input>& inputs() const { return m_inputs; }
    const std::vector<std::shared_ptr<const FileIndex>>& files() const { return m_files; }
    const FileIndex& index(FileId id) const { return *m_files[std::size_t(id)]; }
    const SourceFile& file(FileId id) const { return index(id).file; }
    const std::deque<Capture>& captures() const { return m_captures; }
    const Capture& captureOf(FileId id, std::uint16_t part = 0) const;
    const Capture& captureOf(const ObjectVersion& version) const
    {
        return captureOf(version.source.file, version.part);
    }
    /// The signatures that its logs were scanned with.
    const KnowledgePtr& knowledge() const { return m_knowledge; }
    /// Empty if the inputs hold no cluster data.
    const std::deque<Cluster>& clusters() const { return m_clusters; }
    /// Distinct objects, gone ones too.
    std::size_t objectCount() const;

    /// What could not be read, sorted by input and file. Objects are parsed late, so using them can add to this.
    std::vector<Problem> problems() const;

    Result<std::string> text(const SourceRef& source) const;
    /// Parses a version anew, keeping nothing: the way to walk many. With `onlyKey`, other top-level members may be
    /// left out. Never null; a failure gives an empty document and an entry in problems().
    DocumentPtr parse(const ObjectVersion& version, std::string_view onlyKey = {}) const;
    /// For an analysis that meets damage which indexing could not see.
    void reportProblem(FileId id, const Message& message) const;

private:
    friend class SnapshotBuilder;

    KnowledgePtr m_knowledge;
    std::vector<Input> m_inputs;
    std::vector<std::shared_ptr<const FileIndex>> m_files;
    std::deque<Capture> m_captures;
    std::vector<std::size_t> m_firstCapture; // for each file; those of its other parts follow
    std::deque<Cluster> m_clusters;
    mutable std::mutex m_problemMutex;
    mutable std::vector<Problem> m_problems;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace gs
