#include "core/cluster/Watcher.h"

#include "core/base/Text.h"
#include "core/cluster/Storable.h"
#include "core/document/JsonParser.h"
#include "core/parse/objects/ObjectSink.h"
#include "core/parse/recording/Recording.h"

namespace gs::live {

using namespace std::chrono_literals;

namespace {

/// The server is asked to end each watch after this time, so a longer silence shows a dead connection.
constexpr std::chrono::seconds watchTime = 120s;
constexpr Duration quietLimit = watchTime + 20s;
constexpr Duration firstWait = 250ms;
/// Short, because the server forgets history while we wait.
constexpr Duration longestWait = 5s;
constexpr Duration longestWaitWhenRefused = 60s;
/// A server that takes longer to start a watch is hanging or has told us to wait, and writes may be going by.
constexpr Duration usualStart = 2s;

/// resourceVersion is formally opaque, but in practice it is etcd's revision.
bool precedes(std::string_view version, std::string_view other)
{
    const auto number = parseInteger(version);
    return number && *number > 0 && number < parseInteger(other);
}

} // namespace

Watcher::Watcher(const ConnectionPtr& connection, Target target, const NamespaceScope& scope, Journal& journal,
                 Hooks hooks, const std::stop_token& stop)
    : m_client(connection, stop)
    , m_target(std::move(target))
    , m_scope(scope)
    , m_journal(journal)
    , m_hooks(std::move(hooks))
    , m_stop(stop)
    , m_versionTime(wallClock())
{
}

void Watcher::run()
{
    for (Duration wait = firstWait;;) {
        const std::string startVersion = m_version;
        m_askedAt = Clock::now();
        const Answer<> result = (m_mustList ? Answer<>() : checkHistory())
                                    .and_then([this] { return m_mustList ? list() : Answer<>(); })
                                    .and_then([this] { return watch(); });
        if (m_stop.stop_requested()) {
            m_behind = m_behind || (m_askedAt && Clock::now() - *m_askedAt > usualStart);
            break;
        }
        const Fault fault = result ? Fault::Other : result.error().fault;
        // A server that is starting also says Forbidden and NotFound, so nothing is final.
        const bool refused = fault == Fault::Forbidden || fault == Fault::NotFound;
        m_behind = !result && !(refused && m_version.empty());
        m_failedAtFirst = m_failedAtFirst || (m_behind && m_version.empty());
        if (fault == Fault::Expired)
            m_mustList = true;
        else if (!result && !m_hooks.onAttempt(result))
            return;
        const bool progressed = fault != Fault::Expired && m_version != startVersion;
        wait = progressed ? firstWait : std::min(2 * wait, refused ? longestWaitWhenRefused : longestWait);
        if (!pauseFor(fault == Fault::Expired ? std::min<Duration>(wait, 1s) : wait, m_stop))
            break;
    }
    if (m_behind || m_restoreSeen)
        recordGap({});
}

/// After etcd is restored, a server accepts a watch from a version in its future and says nothing until it gets there.
Answer<> Watcher::checkHistory()
{
    const auto page = m_client.get(m_target.resource.path(m_target.ns), {{"limit", "1"}});
    if (!page)
        return tl::unexpected(page.error());
    if (precedes((*page)->root().at("metadata.resourceVersion").text(), m_version)) {
        noteRestore();
        return {};
    }
    // A restore takes the servers down, and meanwhile the new history may have overtaken ours.
    return m_behind ? compareWithServer() : Answer<>();
}

/// Asks what the cluster held at the last version that we saw, which is what we hold unless its history has changed.
Answer<> Watcher::compareWithServer()
{
    bool differs = false;
    std::size_t matched = 0;
    const auto version = m_client.list(m_target.resource, m_target.ns,
                                       [&](Value items, bool first) {
                                           matched = first ? 0 : matched;
                                           for (const Value item : items) {
                                               const ObjectHead head = ObjectHead::of(item);
                                               differs = differs || (wants(item) && contradicts(head));
                                               matched += m_known.count({head.ns, head.name});
                                           }
                                       },
                                       {{"resourceVersion", m_version}, {"resourceVersionMatch", "Exact"}});
    // A server that cannot list the past may still be able to go on watching from it.
    if (!version && version.error().fault != Fault::Expired && version.error().fault != Fault::Other)
        return tl::unexpected(version.error());
    if (version && *version == m_version && (differs || matched != m_known.size()))
        noteRestore();
    return {};
}

/// Whether a listed object was last written in the time that we have recorded, yet not as we recorded it.
bool Watcher::contradicts(const ObjectHead& head) const
{
    if (!precedes(head.resourceVersion, m_version) && head.resourceVersion != m_version)
        return false;
    const auto known = m_known.find({head.ns, head.name});
    if (known == m_known.end())
        return !m_version.empty() && !m_passedOver.contains(head.ns);
    return known->second.uid != head.uid || known->second.version != head.resourceVersion;
}

void Watcher::noteRestore()
{
    m_mustList = m_restoreSeen = m_afterRestore = true;
}

Answer<> Watcher::list()
{
    std::set<Sightings::key_type> present;
    const auto version = m_client.list(m_target.resource, m_target.ns, [&](Value items, bool first) {
        if (first)
            present.clear();
        for (const Value item : items) {
            if (!wants(item))
                continue;
            const ObjectHead head = ObjectHead::of(item);
            present.emplace(head.ns, head.name);
            if (contradicts(head))
                noteRestore();
            const auto known = m_known.find({head.ns, head.name});
            if (known != m_known.end() && known->second.uid != head.uid)
                recordVanished(*known, known->second.version);
            if (m_restoreSeen || known == m_known.end() || known->second.version != head.resourceVersion)
                record(journal::listed, item);
        }
    });
    if (!version)
        return tl::unexpected(version.error());
    if (precedes(*version, m_version))
        noteRestore();
    std::erase_if(m_known, [&](const Sightings::value_type& known) {
        if (present.contains(known.first))
            return false;
        recordVanished(known, *version);
        return true;
    });
    if (m_version.empty() ? m_failedAtFirst : m_restoreSeen || m_version != *version)
        recordGap(*version);
    m_version = *version;
    m_versionTime = wallClock();
    m_mustList = m_restoreSeen = false;
    return {};
}

Answer<> Watcher::watch()
{
    const Query query{{"watch", "true"},
                      {"resourceVersion", m_version},
                      {"allowWatchBookmarks", "true"},
                      {"timeoutSeconds", std::to_string(watchTime.count())}};
    Answer<> taken;
    const Answer<> ended = m_client.streamLines(
        m_target.resource.path(m_target.ns), query, quietLimit,
        [this] {
            m_behind = false;
            m_askedAt.reset();
            m_hooks.onAttempt({});
        },
        [&](std::string_view line) { return (taken = takeEvent(line)).has_value() && !m_stop.stop_requested(); });
    return taken ? ended : taken;
}

Answer<> Watcher::takeEvent(std::string_view line)
{
    if (trimmed(line).empty())
        return {};
    const auto event = parseJson(line);
    if (!event)
        return failure(Fault::Unreachable, Message::tr("An event from the server was cut short."));
    const std::string_view type = (*event)->root()["type"].text();
    const Value object = (*event)->root()["object"];
    if (type == "ERROR")
        return tl::unexpected(m_client.errorOf(int(object["code"].integer().value_or(0)), object));
    const std::string_view version = object.at("metadata.resourceVersion").text();
    const auto number = parseInteger(version);
    const bool repeated = number && number <= parseInteger(m_version);
    if (version.empty() || (repeated && type != "BOOKMARK"))
        return {};
    if (type != "BOOKMARK" && wants(object))
        record(type, object);
    if (!repeated)
        m_version = version;
    m_versionTime = wallClock();
    return {};
}

bool Watcher::wants(Value object)
{
    const std::string_view ns = object.at("metadata.namespace").text();
    if (!m_target.scoped || m_scope.includes(ns))
        return true;
    m_passedOver.emplace(ns);
    return false;
}

void Watcher::record(std::string_view type, Value object)
{
    m_journal.addObject(type, storable(m_target.resource, object)->root(), m_afterRestore);
    const ObjectHead head = ObjectHead::of(object);
    const bool deleted = type == "DELETED";
    if (deleted)
        m_known.erase({head.ns, head.name});
    else
        m_known[{head.ns, head.name}] = {head.uid, head.resourceVersion};
    m_hooks.onObject(object, deleted);
}

/// `version` places the deletion among the object's other versions.
void Watcher::recordVanished(const Sightings::value_type& last, std::string_view version)
{
    DocumentBuilder stub;
    stub.open(ValueType::Map);
    stub.key("metadata").open(ValueType::Map);
    stub.key("namespace").string(last.first.first);
    stub.key("name").string(last.first.second);
    stub.key("uid").string(last.second.uid);
    stub.key("resourceVersion").string(version);
    const DocumentPtr object = storable(m_target.resource, stub.finish()->root());
    m_journal.addObject(journal::vanished, object->root(), m_afterRestore);
    m_hooks.onObject(object->root(), true);
}

void Watcher::recordGap(std::string_view untilVersion)
{
    const ObjectRef subject = ObjectRef::of(m_target.resource.type(), m_target.ns, "");
    if (m_restoreSeen)
        m_journal.addRestore(subject, m_versionTime);
    else
        m_journal.addGap(subject, m_versionTime, m_version, untilVersion);
}

} // namespace gs::live
