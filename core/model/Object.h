#pragma once

#include "core/model/ObjectVersion.h"

#include <mutex>

namespace gs {

class Snapshot;

/// An object with every sighting of it. Its body is parsed on first use, from any thread, and kept with the snapshot.
class Object {
public:
    Object(const Snapshot& snapshot, std::vector<const ObjectVersion*> versions, const ObjectVersion& latest,
           bool present);

    const ObjectRef& ref() const { return m_latest.ref; }
    const std::string& name() const { return ref().name; }
    const std::string& ns() const { return ref().ns; }
    const std::string& uid() const { return m_latest.uid; }

    /// Oldest first. Copies within one capture are merged; the same state seen by two captures appears twice.
    const std::vector<const ObjectVersion*>& versions() const { return m_versions; }
    /// The newest version that has a body.
    const ObjectVersion& latest() const { return m_latest; }
    /// False if it was deleted, if a later capture shows that it is gone, or if only an older snapshot has it.
    bool present() const { return m_present; }

    /// The latest version. Missing if it cannot be parsed, which Snapshot::problems() then reports.
    Value body() const;
    /// These two parse only their own part of a large object.
    Value metadata() const;
    Value status() const;
    Value spec() const { return body()["spec"]; }
    bool damaged() const { return !body(); }

    std::string_view label(std::string_view key) const { return metadata()["labels"][key].text(); }
    std::string_view annotation(std::string_view key) const { return metadata()["annotations"][key].text(); }
    std::optional<Time> created() const { return metadata()["creationTimestamp"].time(); }

private:
    Value section(std::string_view key, DocumentPtr& cache) const;

    const Snapshot& m_snapshot;
    std::vector<const ObjectVersion*> m_versions;
    const ObjectVersion& m_latest;
    bool m_present;
    mutable std::mutex m_mutex;
    mutable DocumentPtr m_body;
    mutable DocumentPtr m_metadata;
    mutable DocumentPtr m_status;
};

} // namespace gs
