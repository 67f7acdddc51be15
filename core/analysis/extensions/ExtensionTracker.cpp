#include "core/analysis/extensions/ExtensionTracker.h"

#include "core/analysis/extensions/Manifests.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using enum RevisionState;

void assignIfGiven(std::string& field, Value value)
{
    if (!value.text().empty())
        field = value.text();
}

std::string_view versionInRolloutMessage(const Condition& progressing)
{
    static const Pattern pattern(R"(^Revision (\d+\.\d+\.\d+\S*) (?:is|has) roll)");
    const auto match = pattern.find(progressing.message);
    return match ? (*match)[1] : std::string_view();
}

/// A watch event has no time, but the API server notes in the object when it was last written.
std::optional<Time> lastWriteOf(Value metadata)
{
    std::optional<Time> latest = std::max(metadata["creationTimestamp"].time(), metadata["deletionTimestamp"].time());
    for (const Value entry : metadata["managedFields"])
        latest = std::max(latest, entry["time"].time());
    return metadata["managedFields"] || metadata["deletionTimestamp"] ? latest : std::nullopt;
}

bool isOver(const ExtensionRevision& revision)
{
    return revision.state == Archived || revision.state == Deleted;
}

/// A table row must not replace a condition that has the same status and also says why.
void takeConditions(ExtensionRevision& revision, Value holder, const DocumentPtr& document, bool whole)
{
    const Condition progressing = conditionIn(holder, "Progressing");
    const Condition available = conditionIn(holder, "Available");
    const auto adds = [](const Condition& seen, const Condition& known) {
        return seen && (!seen.reason.empty() || seen.status != known.status);
    };
    if (!whole && !adds(progressing, revision.progressing) && !adds(available, revision.available))
        return;
    revision.progressing = progressing;
    revision.available = available;
    revision.conditionsDocument = document;
}

} // namespace

ExtensionTracker::ExtensionTracker(const Cluster& cluster, const std::string& name,
                                   const std::vector<const ExtensionSighting*>& sightings)
    : m_cluster(cluster)
    , m_extension{.ref = ObjectRef::of(kinds::ClusterExtension, "", name)}
    , m_revisionKind(kinds::ClusterExtensionRevision)
{
    for (const ExtensionSighting* sighting : sightings) {
        const ObjectRef& ref = sighting->object->ref();
        if (ref.is(kinds::ClusterObjectSet))
            m_revisionKind = kinds::ClusterObjectSet;
        if (sighting->isWhole())
            m_wholeRevisions.insert(ref.name);
    }
}

void ExtensionTracker::see(const ExtensionSighting& sighting)
{
    const ObjectVersion& version = *sighting.version;
    const bool isExtension = version.ref.is(kinds::ClusterExtension);
    // The record of a deletion need not have a body.
    const DocumentPtr document
        = sighting.deleted && !sighting.isWhole() ? std::make_shared<Document>() : m_cluster.snapshot().parse(version);
    const Value metadata = document->root()["metadata"];
    const bool dates
        = sighting.deleted ? version.change == Change::Deleted && metadata["deletionTimestamp"] : sighting.isWhole();
    m_writtenAt = dates ? lastWriteOf(metadata) : std::nullopt;
    if (sighting.deleted && isExtension) {
        m_extension.collected = m_extension.deleted = true;
    } else if (sighting.deleted) {
        markDeleted(revisionFor(version.ref, version.uid, {}),
                    metadata["name"] ? metadata["name"].source() : version.source);
    } else if (!document->root()) {
        m_extension.problems.push_back(Message::tr("%1 is damaged and cannot be read.").arg(version.ref.display()));
    } else if (isExtension) {
        seeExtension(sighting, document);
    } else if (version.ref.is(kinds::Secret)) {
        seeHelmRelease(sighting, document->root());
    } else {
        seeRevision(sighting, document);
    }
}

void ExtensionTracker::seeExtension(const ExtensionSighting& sighting, const DocumentPtr& document)
{
    Extension& extension = m_extension;
    const Value root = document->root();
    const bool whole = sighting.isWhole();
    extension.collected = true;
    extension.deleted = false;
    assignIfGiven(extension.uid, root.at("metadata.uid"));
    if (const auto created = root.at("metadata.creationTimestamp").time())
        extension.created = created;
    if (const Value name = root.at("metadata.name"))
        extension.identity = Evidence::of(name, extension.ref);

    // A patch in a paste carries the status that was last shown, which is no news.
    const Value status = root["status"];
    if (std::string text = toJson(status, 0); whole || (status && text != m_lastStatus)) {
        m_lastStatus = std::move(text);
        if (whole || status["install"] || conditionIn(status, "Installed").isFalse()) {
            const std::string_view installed = status.at("install.bundle.version").text();
            if (installed != extension.installed)
                m_firstRequest.clear();
            extension.installed = installed;
            extension.installedBundle = status.at("install.bundle.name").text();
        }
        const Condition progressing = conditionIn(status, "Progressing");
        if (whole || !progressing.reason.empty() || !conditionIn(status, "Installed").reason.empty()
            || (progressing && progressing.status != extension.progressing.status)) {
            extension.installedCondition = conditionIn(status, "Installed");
            extension.progressing = progressing;
            extension.available = conditionIn(status, "Available");
            extension.conditionsDocument = document;
        }
        seeActiveRevisions(document);
    }
    seeSpec(document, whole);
}

void ExtensionTracker::seeSpec(const DocumentPtr& document, bool whole)
{
    Extension& extension = m_extension;
    const Value spec = document->root()["spec"];
    const Value catalog = spec.at("source.catalog");
    const bool wholeSource = whole || catalog["packageName"];
    assignIfGiven(extension.installNamespace, spec["namespace"]);
    assignIfGiven(extension.serviceAccount, spec.at("serviceAccount.name"));
    assignIfGiven(extension.package, catalog["packageName"]);
    if (const Value version = catalog["version"]; version || wholeSource) {
        extension.wanted = version.string();
        extension.wantedEvidence = Evidence::of(version ? version : catalog["packageName"], extension.ref,
                                                Message::tr("What the spec asks for"));
        if (m_firstRequest.empty() && version.text() != extension.installed && SemVer::parse(version.text()))
            m_firstRequest = version.text();
    }
    if (catalog["channels"] || wholeSource) {
        extension.channels.clear();
        for (const Value channel : catalog["channels"])
            extension.channels.push_back(channel.string());
    }
    if (catalog["upgradeConstraintPolicy"] || wholeSource)
        extension.selfCertified = catalog["upgradeConstraintPolicy"].text() == "SelfCertified";
    if (catalog["selector"] || wholeSource) {
        extension.selector = catalog["selector"];
        extension.selectorDocument = document;
    }
}

/// The extension's own list stands in for revisions that were not collected: first the installed one, by name only,
/// and then each that is rolling out, with its conditions.
void ExtensionTracker::seeActiveRevisions(const DocumentPtr& document)
{
    const Value list = document->root().at("status.activeRevisions");
    std::optional<std::int64_t> installedNumber;
    for (bool first = true; const Value entry : list) {
        const bool isInstalled = std::exchange(first, false) && entry["conditions"].empty()
            && (!m_extension.installed.empty() || list.size() > 1);
        const std::string_view name = entry["name"].text();
        if (name.empty() || m_wholeRevisions.contains(name))
            continue;
        const std::string_view version
            = isInstalled ? m_extension.installed : versionInRolloutMessage(conditionIn(entry, "Progressing"));
        ExtensionRevision& revision = revisionFor(ObjectRef::of(m_revisionKind, "", name), {}, version);
        revision.succeeded = isInstalled;
        revision.identity = Evidence::of(entry["name"], revision.ref);
        takeConditions(revision, entry, document, true);
        installedNumber = isInstalled ? revision.number : installedNumber;
    }
    for (ExtensionRevision& revision : m_extension.revisions) {
        if (!list || isOver(revision) || !revision.uid.empty() || list.findItem("name", revision.ref.name))
            continue;
        if (revision.number < installedNumber)
            revision.state = Archived;
        else
            markDeleted(revision, list.source());
    }
}

void ExtensionTracker::seeRevision(const ExtensionSighting& sighting, const DocumentPtr& document)
{
    const Value root = document->root();
    const Value status = root["status"];
    const Value annotations = root.at("metadata.annotations");
    const Value version = annotations["olm.operatorframework.io/bundle-version"];
    ExtensionRevision& revision
        = revisionFor(sighting.version->ref, sighting.version->uid,
                      version ? version.text() : versionInRolloutMessage(conditionIn(status, "Progressing")));
    if (m_extension.package.empty())
        m_extension.package = annotations["olm.operatorframework.io/package-name"].text();
    if (version || !revision.identity.source.valid())
        revision.identity = Evidence::of(version ? version : root.at("metadata.name"), revision.ref);
    if (const auto number = root.at("spec.revision").integer())
        revision.number = number;
    if (const auto created = root.at("metadata.creationTimestamp").time())
        revision.created = created;
    if (root.at("spec.phases"))
        revision.body = document;
    takeConditions(revision, status, document, sighting.isWhole());

    // Succeeded alone decides, but a table has no column for it.
    const Condition succeeded = conditionIn(status, "Succeeded");
    const Condition available = conditionIn(status, "Available");
    if (succeeded || sighting.isWhole())
        revision.succeeded = succeeded.isTrue();
    else if (available.isTrue())
        revision.succeeded = true;
    const bool archivedRow
        = available.status == "Unknown" && available.reason.empty() && revision.progressing.isFalse();
    if (root.at("spec.lifecycleState").text() == "Archived" || revision.progressing.reason == "Archived" || archivedRow)
        revision.state = Archived;
}

void ExtensionTracker::seeHelmRelease(const ExtensionSighting& sighting, Value release)
{
    const Value labels = release.at("metadata.labels");
    ExtensionRevision& revision = revisionFor(sighting.version->ref, sighting.version->uid, {});
    revision.number = labels["version"].integer();
    revision.created = release.at("metadata.creationTimestamp").time();
    revision.helmStatus = labels["status"] ? labels["status"].text() : "unknown";
    revision.identity = Evidence::of(labels["status"], revision.ref);
    revision.succeeded = revision.helmStatus == "deployed";
    if (revision.version.empty())
        revision.version = helmBundleVersion(m_cluster, revision, m_extension.ref);
    const bool pending = revision.helmStatus.starts_with("pending");
    revision.state = *revision.succeeded || pending ? RollingOut : revision.helmStatus == "failed" ? Failing : Archived;
}

ExtensionRevision& ExtensionTracker::revisionFor(const ObjectRef& ref, std::string_view uid, std::string_view version)
{
    std::vector<ExtensionRevision>& revisions = m_extension.revisions;
    const auto differs = [](std::string_view a, std::string_view b) { return !a.empty() && !b.empty() && a != b; };
    auto found = std::ranges::find_if(revisions, [&](const ExtensionRevision& known) {
        return known.state != Deleted && known.ref.name == ref.name;
    });
    if (found != revisions.end()
        && (differs(found->uid, uid) || (!found->versionInferred && differs(found->version, version)))) {
        markDeleted(*found, found->identity.source);
        found = revisions.end();
    }
    ExtensionRevision& revision = found != revisions.end()
        ? *found
        : revisions.emplace_back(ExtensionRevision{.serial = revisions.size(),
                                                   .ref = ref,
                                                   .number = parseInteger(ref.name.substr(ref.name.rfind('-') + 1))});
    if (!uid.empty())
        revision.uid = uid;
    if (!version.empty()) {
        revision.version = version;
        revision.versionInferred = false;
    }
    return revision;
}

void ExtensionTracker::markDeleted(ExtensionRevision& revision, const SourceRef& source)
{
    if (revision.state == Installed && !revision.isHelm()) {
        m_extension.installed.clear();
        m_extension.installedBundle.clear();
    }
    revision.state = Deleted;
    revision.deletion = Evidence{source, Message::tr("%1 is deleted").arg(revision.ref.name), {}, revision.ref};
}

void ExtensionTracker::settleRevisions()
{
    std::vector<ExtensionRevision*> live;
    for (ExtensionRevision& revision : m_extension.revisions) {
        if (!isOver(revision))
            live.push_back(&revision);
    }
    // A revision that was migrated from Helm takes over from the releases.
    std::ranges::stable_sort(live, {}, [](const auto* r) { return std::pair(!r->isHelm(), r->number); });
    ExtensionRevision* installed = nullptr;
    for (ExtensionRevision* revision : live)
        installed = revision->succeeded == true ? revision : installed;
    // Both rows of a table read Available=False during an upgrade. The older is the one that is installed.
    if (!installed && live.size() > 1 && !live[0]->succeeded
        && (live[0]->version.empty() || live[0]->version == m_extension.installed)) {
        installed = live[0];
        installed->succeeded = true;
    }
    for (bool older = installed; ExtensionRevision * revision : live) {
        older = older && revision != installed;
        if (older && (revision->succeeded != false || revision->isHelm()))
            revision->state = Archived;
        if (revision == installed)
            revision->state = Installed;
        if (revision->version.empty() && !revision->isHelm()) {
            revision->version = revision == installed ? m_extension.installed : m_firstRequest;
            revision->versionInferred = true;
        }
    }
    if (installed && !installed->version.empty() && installed->version != m_extension.installed) {
        m_extension.installed = installed->version;
        m_extension.installedBundle.clear();
        m_firstRequest.clear();
    }
}

void ExtensionTracker::endMoment(const ExtensionSighting& last)
{
    settleRevisions();
    Extension& extension = m_extension;
    ExtensionMoment moment{.time = last.time() ? last.time() : m_writtenAt,
                           .evidence = {last.version->source, {}, {}, last.version->ref},
                           .exists = !extension.deleted,
                           .wanted = extension.wanted,
                           .channels = extension.channels,
                           .selfCertified = extension.selfCertified,
                           .installed = extension.installed,
                           .error = ControllerError::in(extension.progressing, extension.ref).kind};
    for (const ExtensionRevision& revision : extension.revisions)
        moment.states.push_back(revision.state);
    extension.history.push_back(std::move(moment));
}

} // namespace gs
