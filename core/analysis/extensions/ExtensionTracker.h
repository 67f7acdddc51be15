#pragma once

#include "core/analysis/extensions/Extensions.h"
#include "core/analysis/extensions/Sightings.h"

namespace gs {

/// Follows one extension through its sightings. A whole object replaces what was known, and a fragment adds to it.
class ExtensionTracker {
public:
    /// `sightings` are all that will be seen.
    ExtensionTracker(const Cluster& cluster, const std::string& name,
                     const std::vector<const ExtensionSighting*>& sightings);

    void see(const ExtensionSighting& sighting);
    /// Sorts the revisions as the controller would now, and adds a moment to the history.
    void endMoment(const ExtensionSighting& last);
    Extension take() { return std::move(m_extension); }

private:
    void seeExtension(const ExtensionSighting& sighting, const DocumentPtr& document);
    void seeSpec(const DocumentPtr& document, bool whole);
    void seeActiveRevisions(const DocumentPtr& document);
    void seeRevision(const ExtensionSighting& sighting, const DocumentPtr& document);
    void seeHelmRelease(const ExtensionSighting& sighting, Value release);
    /// The living revision of that name, or a new one if there is none or it has another uid or version.
    ExtensionRevision& revisionFor(const ObjectRef& ref, std::string_view uid, std::string_view version);
    void markDeleted(ExtensionRevision& revision, const SourceRef& source);
    void settleRevisions();

    const Cluster& m_cluster;
    Extension m_extension;
    Kind m_revisionKind;
    std::set<std::string, std::less<>> m_wholeRevisions;
    std::string m_lastStatus;
    std::optional<Time> m_writtenAt; ///< Of the latest sighting.
    /// The first exact version asked for since the installed one, which is what a new revision would be made from.
    std::string m_firstRequest;
};

} // namespace gs
