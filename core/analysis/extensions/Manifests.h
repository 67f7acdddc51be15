#pragma once

#include "core/analysis/extensions/Extensions.h"

namespace gs {

struct RevisionObject {
    ObjectRef ref;
    Value manifest;
    DocumentPtr document; ///< Keeps `manifest` alive.
};

struct RevisionPhase {
    std::string name;
    std::vector<RevisionObject> objects;
    /// Further objects, in a Secret that was not collected or whose values a gather has replaced.
    std::size_t unreadable = 0;
};

/// What each revision installs, from its own spec or from the Secrets that hold it. Get it with Cluster::derived().
struct RevisionManifests {
    std::map<const ExtensionRevision*, std::vector<RevisionPhase>> phases;

    static RevisionManifests build(const Cluster& cluster);
    /// A Helm release has a single phase.
    const std::vector<RevisionPhase>& of(const ExtensionRevision& revision) const { return phases.at(&revision); }
};

/// All manifests as YAML, sorted by object so that two revisions can be compared; or why they are not available.
Result<std::string> manifestsAsText(const ExtensionRevision& revision, const std::vector<RevisionPhase>& phases);

/// From the release's payload or, in a gather, from what the extension said while the release was deployed.
std::string helmBundleVersion(const Cluster& cluster, const ExtensionRevision& release, const ObjectRef& extension);

} // namespace gs
