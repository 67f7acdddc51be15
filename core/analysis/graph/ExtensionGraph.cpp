#include "core/analysis/graph/Graphs.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

using enum RevisionState;

enum Column : std::uint8_t { RevisionColumn, PhaseColumn, ObjectColumn };

NodeTone toneOf(RevisionState state)
{
    constexpr NodeTone tones[] = {NodeTone::Healthy, NodeTone::Busy, NodeTone::Failing, NodeTone::Past, NodeTone::Past};
    return tones[std::size_t(state)];
}

Message wantedInWords(const std::optional<std::string>& wanted)
{
    return !wanted        ? Message::tr("The spec is not in the data")
        : wanted->empty() ? Message::tr("Wants the newest version")
                          : Message::tr("Wants %1").arg(*wanted);
}

class Builder {
public:
    Builder(const Extension& extension, const ExtensionMoment* past)
        : m_extension(extension)
        , m_past(past)
        , m_wanted(past ? past->wanted : extension.wanted)
    {
    }

    Graph build(const RevisionManifests& manifests, const UnfoldedRevisions& unfolded)
    {
        m_graph.title = Message::tr("Revisions of ClusterExtension %1").arg(m_extension.ref.name);
        std::size_t previous = m_graph.add(extensionNode());
        const ExtensionRevision* current = m_extension.newestUnfinished();
        current = current && !current->isHelm() ? current : m_extension.installedRevision();
        for (const ExtensionRevision& revision : m_extension.revisions) {
            if (m_past && revision.serial >= m_past->states.size())
                continue;
            const std::vector<RevisionPhase>& phases = manifests.of(revision);
            const bool isOpen = unfolded.contains(revision.serial);
            previous = m_graph.addAfter(previous, revisionNode(revision, phases, isOpen));
            const bool followed = &revision == current && !m_past;
            if (isOpen)
                addPhases(previous, phases, followed);
            if (followed)
                addUnplacedTrouble(previous);
        }
        if (!current && !m_past)
            addUnplacedTrouble(previous);
        if (std::ranges::count(m_graph.edges, true, &GraphEdge::emphasised) > 0)
            m_graph.legend = {{Message::tr("path to the fault"), EdgeLine::Solid, true}};
        return std::move(m_graph);
    }

private:
    GraphNode extensionNode() const
    {
        const Extension& extension = m_extension;
        GraphNode node = objectNode(extension.ref, RevisionColumn, 0);
        node.title = Message::verbatim(extension.ref.name);
        node.subtitle = wantedInWords(m_wanted);
        if (m_past) {
            node.tone = m_past->exists ? NodeTone::Plain : NodeTone::Past;
            node.detail = m_past->change;
            node.evidence = {m_past->evidence};
            return node;
        }
        node.subtitle
            = Message::joined({extension.stateInWords(), extension.deleted ? Message() : node.subtitle}, " · ");
        node.tone = extension.isTroubled()                       ? NodeTone::Failing
            : extension.deleted || !extension.collected          ? NodeTone::Past
            : extension.blocker() || extension.installed.empty() ? NodeTone::Busy
                                                                 : NodeTone::Healthy;
        node.detail = Message::verbatim(extension.progressing.message);
        node.evidence = {extension.wantedEvidence, Evidence::of(extension.progressing, extension.ref)};
        return node;
    }

    GraphNode revisionNode(const ExtensionRevision& revision, const std::vector<RevisionPhase>& phases,
                           bool isOpen) const
    {
        const RevisionState state = m_past ? m_past->states[revision.serial] : revision.state;
        const Message number
            = Message::verbatim(revision.number ? std::to_string(*revision.number) : revision.ref.name);
        const Message version
            = revision.version.empty() ? Message::tr("version unknown") : Message::verbatim(revision.version);
        GraphNode node{.id = concat("revision ", std::to_string(revision.serial)),
                       .column = RevisionColumn,
                       .row = m_graph.rowCount(),
                       .tone = toneOf(state),
                       .title
                       = (revision.isHelm() ? Message::tr("Helm release %1: %2") : Message::tr("Revision %1: %2"))
                             .arg(number)
                             .arg(version),
                       .object = revision.ref,
                       .evidence = {revision.identity}};
        std::vector<Message> facts{revisionStateInWords(state)};
        if (revision.cameBack) {
            facts.push_back(Message::tr("came back"));
            node.evidence.push_back(*revision.cameBack);
        }
        if (!phases.empty())
            node.unfolds = revision.serial;
        if (!phases.empty() && !isOpen && !revision.cameBack)
            facts.push_back(Message::tr("%n {phase|phases} folded", nullptr, std::int64_t(phases.size())));
        node.subtitle = Message::joined(facts, " · ");

        const auto range = VersionRange::ofSpec(m_wanted.value_or(""));
        const auto semver = SemVer::parse(revision.version);
        const bool isLive = state != Archived && state != Deleted;
        if (isLive && m_wanted && range && semver && range->contains(*semver))
            node.tags.push_back(Message::tr("wanted"));
        if (isLive && !(revision.isHelm() && state == Failing))
            node.tags.push_back(state == Installed ? Message::tr("installed") : Message::tr("rolling out"));
        node.detail = Message::verbatim(revision.uid.empty() ? revision.ref.display()
                                                             : concat(revision.ref.display(), ", uid ", revision.uid));
        if (!m_past && revision.progressing) {
            node.detail = Message::joined({node.detail, Message::verbatim(revision.progressing.message)}, ": ");
            node.evidence.push_back(Evidence::of(revision.progressing, revision.ref));
        }
        return node;
    }

    bool isBlamed(const ObjectRef& object) const
    {
        const ObjectRef& blamed = m_extension.error.object;
        return !blamed.empty() && blamed.kind == object.kind && blamed.name == object.name;
    }

    bool isFollowed(const ObjectRef& object) const
    {
        const WorkloadTrail& trail = m_extension.trail;
        return object == trail.workload && (m_extension.failingProbe || !trail.summary.empty());
    }

    bool isFault(const ObjectRef& object) const
    {
        return isBlamed(object)
            || (isFollowed(object) && (m_extension.trail.isFault || m_extension.cause != RolloutCause::None));
    }

    void addObject(std::size_t parent, GraphNode node, bool followed)
    {
        const ObjectRef object = node.object;
        const WorkloadTrail& trail = m_extension.trail;
        node.id = concat(m_graph.nodes[parent].id, "/", node.id);
        if (followed && isBlamed(object)) {
            node.title = Message::joined({node.title, controllerErrorInWords(m_extension.error.kind)}, ": ");
            node.detail = Message::verbatim(m_extension.error.headline());
            node.evidence = {Evidence::of(m_extension.error.condition, m_extension.error.reporter)};
        } else if (followed && isFollowed(object)) {
            const Condition& probe = m_extension.failingProbe;
            node.title = probe ? Message::tr("%1: probe fails").arg(object.kind) : node.title;
            node.detail = probe ? Message::verbatim(probe.message) : trail.summary;
            node.evidence = {probe ? Evidence::of(probe, object) : trail.evidence};
            node.tone = NodeTone::Busy;
        }
        const bool fault = followed && isFault(object);
        node.tone = fault ? NodeTone::Failing : node.tone;
        const std::size_t added = m_graph.addAfter(parent, std::move(node), fault);
        if (followed && isFollowed(object))
            m_graph.addPod(added, trail);
        if (followed)
            m_placed.insert({object.kind, object.name});
    }

    void addPhases(std::size_t revision, const std::vector<RevisionPhase>& phases, bool followed)
    {
        const std::string prefix = m_graph.nodes[revision].id + "/";
        int row = m_graph.nodes[revision].row;
        bool reached = true;
        for (const RevisionPhase& phase : phases) {
            // With its manifests out of reach, a workload is known to belong to the phase that takes all workloads.
            const ObjectRef& workload = m_extension.trail.workload;
            const bool hidesWorkload
                = followed && phase.unreadable > 0 && phase.name == "deploy" && isFollowed(workload);
            const bool stopsHere = hidesWorkload
                ? isFault(workload)
                : followed && std::ranges::any_of(phase.objects, [&](const auto& o) { return isFault(o.ref); });
            const std::size_t node = m_graph.addAfter(
                revision,
                {.id = prefix + phase.name,
                 .column = PhaseColumn,
                 .row = row,
                 .tone = stopsHere ? NodeTone::Failing
                     : reached     ? NodeTone::Plain
                                   : NodeTone::Past,
                 .title = Message::verbatim(phase.name),
                 .subtitle = phase.unreadable == 0
                     ? Message()
                     : Message::tr("%n {object|objects} in a Secret", nullptr, std::int64_t(phase.unreadable)),
                 .detail = Message::tr("Phase %1 has %n {object|objects}.", nullptr,
                                       std::int64_t(phase.objects.size() + phase.unreadable))
                               .arg(phase.name)},
                stopsHere);
            reached = reached && !stopsHere;
            for (const RevisionObject& object : phase.objects) {
                GraphNode child = objectNode(object.ref, ObjectColumn, row);
                child.evidence = {Evidence::of(object.manifest, object.ref)};
                addObject(node, std::move(child), followed);
                row = m_graph.rowCount();
            }
            if (hidesWorkload)
                addObject(node, objectNode(workload, ObjectColumn, row), true);
            row = m_graph.rowCount();
        }
    }

    /// What is at fault is shown even if the revision is folded or its manifests are not known.
    void addUnplacedTrouble(std::size_t parent)
    {
        for (const ObjectRef& object : {m_extension.error.object, m_extension.trail.workload}) {
            if (m_placed.contains({object.kind, object.name}) || !(isBlamed(object) || isFollowed(object)))
                continue;
            const int row = parent + 1 == m_graph.nodes.size() ? m_graph.nodes[parent].row : m_graph.rowCount();
            addObject(parent, objectNode(object, PhaseColumn, row), true);
        }
    }

    const Extension& m_extension;
    const ExtensionMoment* m_past;
    std::optional<std::string> m_wanted;
    Graph m_graph;
    std::set<std::pair<std::string, std::string>> m_placed; // by kind and name
};

} // namespace

UnfoldedRevisions revisionsOfInterest(const Extension& extension)
{
    const ExtensionRevision* revision = extension.newestUnfinished();
    revision = revision ? revision : extension.installedRevision();
    return revision ? UnfoldedRevisions{revision->serial} : UnfoldedRevisions();
}

Graph extensionGraph(const Extension& extension, const RevisionManifests& manifests, const UnfoldedRevisions& unfolded,
                     const ExtensionMoment* past)
{
    return Builder(extension, past).build(manifests, unfolded);
}

} // namespace gs
