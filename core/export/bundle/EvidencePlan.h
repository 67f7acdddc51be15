#pragma once

#include "core/export/bundle/Omissions.h"

#include <map>
#include <set>

namespace gs {

/// How a file can be made smaller and still be read as it was.
enum class Cutting : std::uint8_t { Never, ByObject, ByLine };

Cutting cuttingOf(const FileIndex& index);
/// Watches, recordings and audit logs do.
bool hasRecordOnEachLine(const Content& content);

/// The part of one file that is exported.
struct FileShare {
    bool whole = false;
    std::set<const ObjectVersion*> objects;
    std::set<std::pair<std::uint64_t, std::uint64_t>> lines; ///< First and last, from 1. They may overlap.

    /// The same lines in order, joined where they touch.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> lineRuns() const;
};

/// The part of a case that is exported.
class EvidencePlan {
public:
    explicit EvidencePlan(const Snapshot& snapshot)
        : m_snapshot(&snapshot)
    {
    }

    const Snapshot& snapshot() const { return *m_snapshot; }
    const std::map<FileId, FileShare>& shares() const { return m_shares; }

    void addFile(FileId file) { m_shares[file] = {.whole = true}; }
    /// Adds what it takes to keep these bytes readable: their object, their lines with `context` more on either side,
    /// or the whole file. A file that cannot be cut is added only if it is small.
    void addPlace(const SourceRef& place, std::uint64_t context = 0);
    /// Keeps no more of a file than `other` does.
    void narrowTo(const EvidencePlan& other, FileId file);
    void setShare(FileId file, FileShare share);

    void omit(FileId file, const Omission& omission) { m_omissions[file].emplace(omission.begin, omission); }
    /// Those that lie within these bytes of a file, in order.
    std::vector<Omission> omissionsIn(FileId file, std::uint64_t begin, std::uint64_t end) const;

private:
    const Snapshot* m_snapshot;
    std::map<FileId, FileShare> m_shares;
    std::map<FileId, std::map<std::uint64_t, Omission>> m_omissions;
};

} // namespace gs
