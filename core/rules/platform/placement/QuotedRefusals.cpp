#include "core/analysis/EventIndex.h"
#include "core/analysis/statements/Sayings.h"
#include "core/parse/paste/StatedAge.h"
#include "core/rules/platform/placement/PlacementRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

using placement::familyOf;
using placement::SchedulerMessage;

constexpr std::size_t longestParagraph = 8;

class Quotes {
public:
    explicit Quotes(const Cluster& cluster)
        : m_cluster(cluster)
        , m_events(cluster)
    {
        for (const Object* pod : cluster.allEverSeen(kinds::Pod)) {
            // Events, or the end of a description, give a pod that says nothing of itself.
            if (pod->present() && !pod->status()["phase"] && !conditionOf(*pod, "PodScheduled")
                && !pod->status()["containerStatuses"])
                continue;
            m_pods.emplace(pod->name(), pod->ns());
            m_families.emplace(familyOf(pod->name()), pod->ns());
        }
    }

    std::vector<QuotedRefusal> all;

    void addEvent(const Object& object)
    {
        const Event event = Event::of(object);
        if (event.reason != "FailedScheduling")
            return;
        m_read.emplace(object.latest().source.file, object.latest().source.offset, object.latest().source.end());
        if (!m_named.insert(event.subject).second)
            return;
        const auto latest
            = event.subject.name.empty() ? event : m_events.latest(event.subject, {"FailedScheduling"}).value_or(event);
        if (isOver(event.subject))
            return;
        const Value first = latest.object->body()["described"]["first"];
        all.push_back({std::string(latest.message),
                       Evidence::of(latest.messageValue, event.subject, Message::tr("Event %1").arg(event.reason)),
                       event.subject, paste::statedAge(first)});
    }

    void addStatement(const Statement& statement)
    {
        static const Pattern quotedPod(R"re([Pp]od[= ]\\*"(?:([a-z0-9-]+)/)?([a-z0-9.-]+)\\*")re");
        const std::string_view message = SchedulerMessage::within(statement.text);
        if (message.empty() || wasRead(statement.source))
            return;
        m_read.emplace(statement.source.file, statement.source.offset, statement.source.end());
        ObjectRef pod = ObjectRef::of(kinds::Pod, "", "");
        const auto names
            = quotedPod.findAll(std::string_view(statement.text).substr(0, statement.text.size() - message.size()));
        if (!names.empty())
            pod = ObjectRef::of(kinds::Pod, names.back()[1], names.back()[2]);
        else if (statement.object.is(kinds::Pod) && statement.kind != StatementKind::LogLine)
            pod = statement.object;
        // With no name, it is taken to be about the pending pod beside it.
        if (pod.name.empty() ? !hasRefusedPod() : !isOver(pod) && m_named.insert(pod).second)
            all.push_back({std::string(message),
                           {statement.source, Message::tr("What the scheduler says"), {}, pod},
                           pod,
                           std::nullopt,
                           statement.object.is(kinds::Pod) ? ObjectRef() : statement.object});
    }

private:
    using Names = std::set<std::pair<std::string_view, std::string_view>>;

    static bool holds(const Names& names, std::string_view name, std::string_view ns)
    {
        const auto first = names.lower_bound({name, ""});
        return !name.empty() && first != names.end() && first->first == name
            && (ns.empty() || first->second.empty() || names.contains({name, ns}));
    }

    bool hasRefusedPod() const
    {
        return std::ranges::any_of(m_cluster.derived<placement::PendingPods>().all,
                                   [](const placement::PendingPod& one) { return bool(one.message); });
    }

    /// The pod speaks for itself, has been placed since, is gone or has been replaced.
    bool isOver(const ObjectRef& pod)
    {
        return !pod.name.empty()
            && (holds(m_pods, pod.name, pod.ns) || holds(m_families, familyOf(pod.name), pod.ns)
                || m_cluster.listed(kinds::Pod, pod.ns)
                || std::ranges::any_of(m_events.about(pod), placement::showsPlacement));
    }

    bool wasRead(const SourceRef& source) const
    {
        auto last = m_read.lower_bound({source.file, source.end(), 0});
        return last != m_read.begin() && std::get<0>(*--last) == source.file && std::get<2>(*last) > source.offset;
    }

    const Cluster& m_cluster;
    EventIndex m_events;
    Names m_pods;
    Names m_families;
    std::set<ObjectRef> m_named;
    std::set<std::tuple<FileId, std::uint64_t, std::uint64_t>> m_read;
};

} // namespace

std::vector<QuotedRefusal> quotedRefusals(const Cluster& cluster)
{
    const auto chosen = [&](FileId file) { return file != FileId::None && isChosen(cluster, file); };
    Quotes quotes(cluster);
    Objects speakers;
    for (const Object& object : cluster.objects()) {
        if (!object.present() || !chosen(object.latest().source.file))
            continue;
        if (object.ref().kind == kinds::Event.name)
            quotes.addEvent(object);
        else if (speaks(object.ref().type()))
            speakers.push_back(&object);
    }
    for (const Object* object : speakers) {
        for (const PlacedStatement& placed : statementsOf(*object)) {
            if (placed.standing == Standing::Current)
                quotes.addStatement(placed.statement);
        }
    }
    for (const PastedStatements* paste : cluster.records<PastedStatements>()) {
        const std::vector<Statement>& lines = paste->statements;
        for (std::size_t i = 0; i < lines.size() && chosen(lines[i].source.file); ++i) {
            if (!contains(lines[i].text, "0/") && !contains(lines[i].text, "odes a"))
                continue;
            // Mail and tickets wrap long lines.
            Statement whole = lines[i];
            for (std::size_t next = i + 1; next < std::min(lines.size(), i + longestParagraph) && lines[next].continues
                 && SchedulerMessage::within(lines[next].text).empty() && !contains(whole.text, "preemption:")
                 && !whole.text.ends_with('.');
                 ++next) {
                whole.text.append("\n").append(lines[next].text);
                whole.source = sourceRange(whole.source.file, whole.source.offset, lines[next].source.end());
            }
            quotes.addStatement(whole);
        }
    }
    return std::move(quotes.all);
}

} // namespace gs::platform
