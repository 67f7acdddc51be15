#include "core/analysis/extensions/Manifests.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"
#include "core/input/Decoders.h"
#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"
#include "core/parse/catalog/DocumentStream.h"

#include <ranges>

namespace gs {

namespace {

/// Reads the values of Secrets. A gather replaces each with its length, which is not base64.
class SecretValues {
public:
    explicit SecretValues(const Cluster& cluster)
        : m_cluster(cluster)
    {
    }

    /// From the newest sighting that has it, with where it stands.
    std::optional<std::pair<std::string, SourceRef>> find(const ObjectRef& secret, std::string_view key,
                                                          std::string_view uid = {})
    {
        const Object* object = m_cluster.findEverSeen(secret);
        if (!object)
            return std::nullopt;
        for (const ObjectVersion* version : object->versions() | std::views::reverse) {
            if (version->source.length == 0 || (!uid.empty() && version->uid != uid))
                continue;
            DocumentPtr& document = m_parsed[version];
            document = document ? document : m_cluster.snapshot().parse(*version);
            const Value value = document->root()["data"][key];
            if (auto bytes = decodeBase64(value.text()); bytes && !bytes->empty() && !bytes->ends_with(" bytes long"))
                return std::pair(std::move(*bytes), value.source());
        }
        return std::nullopt;
    }

private:
    const Cluster& m_cluster;
    std::map<const ObjectVersion*, DocumentPtr> m_parsed;
};

/// JSON that may be gzipped; null if it is neither, or too large.
DocumentPtr storedJson(std::string bytes, const SourceRef& source)
{
    if (wrappingOf(bytes) == Wrapping::Gzip) {
        FunctionStream packed = streamOf(memoryContent(std::exchange(bytes, {})));
        const auto stream = decodedStream(packed, Wrapping::Gzip);
        std::string block(blockBytes, '\0');
        for (std::size_t count = 1; count > 0 && bytes.size() <= limits::documentBytes; bytes.append(block, 0, count))
            count = stream->read(block);
    }
    return parseJson(bytes, source, true).value_or(nullptr);
}

DocumentPtr helmPayload(SecretValues& secrets, const ExtensionRevision& release)
{
    auto chunk = secrets.find(release.ref, "chunk", release.uid);
    if (!chunk)
        return nullptr;
    const auto extra = secrets.find(release.ref, "extraChunks", release.uid);
    const DocumentPtr names = extra ? storedJson(extra->first, {}) : nullptr;
    for (const Value name : names ? names->root() : Value()) {
        const auto more = secrets.find(ObjectRef::of(kinds::Secret, release.ref.ns, name.text()), "chunk");
        if (!more || chunk->first.size() > limits::documentBytes)
            return nullptr;
        chunk->first += more->first;
    }
    return storedJson(std::move(chunk->first), chunk->second);
}

void addObject(RevisionPhase& phase, Value manifest, const DocumentPtr& document)
{
    const ObjectRef ref
        = ObjectRef::fromApiVersion(manifest["apiVersion"].text(), manifest["kind"].text(),
                                    manifest.at("metadata.namespace").text(), manifest.at("metadata.name").text());
    if (ref.empty())
        ++phase.unreadable;
    else
        phase.objects.push_back({ref, manifest, document});
}

std::vector<RevisionPhase> helmPhases(SecretValues& secrets, const ExtensionRevision& release)
{
    const DocumentPtr payload = helmPayload(secrets, release);
    if (!payload)
        return {};
    const Value manifest = payload->root()["manifest"];
    const bool isJson = manifest.text().starts_with('{');
    RevisionPhase phase{.name = "release"};
    const auto add = [&](std::uint64_t begin, std::uint64_t end) {
        const std::string_view text = manifest.text().substr(begin, end - begin);
        const DocumentPtr document
            = (isJson ? parseJson(text, manifest.source(), true) : parseYaml(text)).value_or(nullptr);
        addObject(phase, document ? document->root() : Value(), document);
        return true;
    };
    if (!(isJson ? forEachJsonDocument : forEachYamlDocument)(*memoryContent(manifest.string()), add))
        ++phase.unreadable;
    return {phase};
}

std::vector<RevisionPhase> revisionPhases(SecretValues& secrets, const ExtensionRevision& revision)
{
    std::vector<RevisionPhase> phases;
    for (const Value written : revision.body ? revision.body->root().at("spec.phases") : Value()) {
        RevisionPhase& phase = phases.emplace_back(RevisionPhase{.name = written["name"].string()});
        for (const Value entry : written["objects"]) {
            if (const Value ref = entry["ref"]; ref["name"]) {
                const auto stored = secrets.find(
                    ObjectRef::of(kinds::Secret, ref["namespace"].text(), ref["name"].text()), ref["key"].text());
                const DocumentPtr document = stored ? storedJson(stored->first, stored->second) : nullptr;
                addObject(phase, document ? document->root() : Value(), document);
            } else {
                addObject(phase, entry["object"], revision.body);
            }
        }
    }
    return phases;
}

} // namespace

RevisionManifests RevisionManifests::build(const Cluster& cluster)
{
    RevisionManifests manifests;
    for (const Extension& extension : cluster.derived<Extensions>().all) {
        for (const ExtensionRevision& revision : extension.revisions) {
            SecretValues secrets(cluster);
            manifests.phases[&revision]
                = revision.isHelm() ? helmPhases(secrets, revision) : revisionPhases(secrets, revision);
        }
    }
    return manifests;
}

Result<std::string> manifestsAsText(const ExtensionRevision& revision, const std::vector<RevisionPhase>& phases)
{
    const bool inSecrets = phases.empty() ? revision.isHelm()
                                          : std::ranges::any_of(phases, [](const auto& p) { return p.unreadable > 0; });
    if (inSecrets)
        return fail(
            Message::tr("The manifests of %1 are kept in Secrets, whose values a gather leaves out. Add the "
                        "output of: `oc get secrets -n openshift-operator-controller -l %2 -o yaml`")
                .arg(revision.ref.name)
                .arg(revision.isHelm() ? "owner=operator-controller" : "olm.operatorframework.io/revision-name"));
    if (phases.empty())
        return fail(Message::tr("The data does not have the manifests of %1. Add the output of: `oc get %2 %1 -o yaml`")
                        .arg(revision.ref.name)
                        .arg(lowerCase(revision.ref.kind)));
    std::map<ObjectRef, std::string> texts;
    for (const RevisionPhase& phase : phases) {
        for (const RevisionObject& object : phase.objects)
            texts[object.ref] += comparableYaml(object.manifest);
    }
    std::string all;
    for (const auto& [ref, text] : texts)
        all += concat("--- # ", ref.display(), "\n", text);
    return all;
}

std::string helmBundleVersion(const Cluster& cluster, const ExtensionRevision& release, const ObjectRef& extension)
{
    SecretValues secrets(cluster);
    if (const DocumentPtr payload = helmPayload(secrets, release))
        return payload->root()["labels"]["olm.operatorframework.io/bundle-version"].string();

    const Snapshot& snapshot = cluster.snapshot();
    const Object* owner = cluster.findEverSeen(extension);
    if (!owner || release.helmStatus != "deployed")
        return {};
    for (const ObjectVersion* seen : cluster.findEverSeen(release.ref)->versions()) {
        const auto together = std::ranges::find(owner->versions(), &snapshot.captureOf(*seen),
                                                [&](const ObjectVersion* v) { return &snapshot.captureOf(*v); });
        if (seen->uid == release.uid && together != owner->versions().end())
            return snapshot.parse(**together, "status")->root().at("status.install.bundle.version").string();
    }
    return {};
}

} // namespace gs
