#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// One thing that the data shows of an extension, revision or Helm release.
struct ExtensionSighting {
    const Object* object = nullptr;
    const ObjectVersion* version = nullptr;
    /// The dated capture that shows it together with other objects; null for a watch event or a piece of a paste.
    const Capture* capture = nullptr;
    bool deleted = false;
    std::optional<std::int64_t> resourceVersion;

    /// It is all of the object as the API server had it, so what it lacks did not exist.
    bool isWhole() const { return !version->partial && !version->uid.empty(); }
    std::optional<Time> time() const { return capture ? capture->collected->end : version->time; }
};

/// In the order in which they happened, each state once.
std::vector<ExtensionSighting> extensionSightings(const Cluster& cluster);

} // namespace gs
