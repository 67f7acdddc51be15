#include "core/cluster/Recorder.h"

#include "core/base/Text.h"
#include "core/cluster/Discovery.h"
#include "core/cluster/Watcher.h"
#include "core/model/Kinds.h"

namespace gs::live {

using namespace std::chrono_literals;

namespace {

constexpr Duration stampInterval = 5s;
constexpr Duration discoveryInterval = 30s;
/// An API server that is starting can refuse a good token for a moment.
constexpr int refusalsBeforeLogin = 3;

} // namespace

Recorder::Recorder(ConnectionPtr connection, const Survey& survey, std::shared_ptr<GatherFolder> folder)
    : m_connection(std::move(connection))
    , m_scope(survey.scope)
    , m_folder(std::move(folder))
    , m_journal(*m_folder, Journal::Use::Watch)
{
    for (const Target& target : survey.targets) {
        if (target.watched)
            startWatch(target);
    }
    startThread([this] { keepTime(); });
    startThread([this, needs = survey.unserved] { awaitUnserved(needs); });
}

void Recorder::startThread(std::function<void()> work)
{
    const std::lock_guard lock(m_mutex);
    if (!m_stop.stop_requested())
        m_threads.emplace_back(std::move(work));
}

void Recorder::startWatch(const Target& target)
{
    const std::lock_guard lock(m_mutex);
    startThread([this, target, health = &m_watches.emplace_back()] {
        const auto onObject = [&](Value object, bool deleted) {
            m_scope->learnFrom(target.resource.type(), object);
            if (target.resource.type() == kinds::Pod)
                followLogOf(object, deleted);
        };
        const auto onAttempt = [&](const Answer<>& attempt) { return judgeAttempt(target, *health, attempt); };
        Watcher(m_connection, target, *m_scope, m_journal, {onObject, onAttempt}, m_stop.get_token()).run();
    });
}

bool Recorder::judgeAttempt(const Target& target, WatchHealth& health, const Answer<>& attempt)
{
    const std::lock_guard lock(m_mutex);
    const bool first = !std::exchange(health.attempted, true);
    m_attempted.notify_all();
    health.hasWorked = health.hasWorked || attempt;
    const bool forbidden = !attempt && attempt.error().fault == Fault::Forbidden && !health.hasWorked;
    const bool healthy = attempt || forbidden || attempt.error().fault == Fault::NotFound;
    health.failuresInARow = healthy                                    ? 0
        : health.error && health.error->fault == attempt.error().fault ? health.failuresInARow + 1
                                                                       : 1;
    health.error = healthy ? std::nullopt : std::optional(attempt.error());
    if (!forbidden)
        return true;
    if (target.ns.empty() && !std::exchange(health.noted, true))
        m_forbidden.insert(target.resource.fullName());
    if (first && target.ns.empty() && target.resource.namespaced) {
        Target narrower = target;
        for (const std::string& ns : m_scope->names()) {
            narrower.ns = ns;
            startWatch(narrower);
        }
    }
    return !first;
}

/// They are told together, because a user with few rights is refused most.
void Recorder::noteForbidden()
{
    const std::lock_guard lock(m_mutex);
    if (const std::set<std::string> names = std::exchange(m_forbidden, {}); !names.empty())
        m_journal.addNote(
            Message::tr(
                "Watching these in the whole cluster is forbidden to this user, so the recording is partial: %1.")
                .arg(join({names.begin(), names.end()}, ", ")));
}

void Recorder::followLogOf(Value pod, bool deleted)
{
    const std::lock_guard lock(m_mutex);
    const std::string uid = pod.at("metadata.uid").string();
    for (const Value status : pod.at("status.containerStatuses")) {
        const ContainerName name = ContainerName::of(pod, status);
        if (!name.isFollowed() || !hasRun(status) || m_followers.contains(uid))
            continue;
        const auto follower = m_followers[uid] = std::make_shared<LogFollower>(name, *m_folder, m_journal);
        startThread([this, follower] { follower->run(m_connection, m_stop.get_token()); });
    }
    const std::string_view phase = pod.at("status.phase").text();
    if (const auto found = m_followers.find(uid);
        found != m_followers.end() && (deleted || phase == "Succeeded" || phase == "Failed"))
        found->second->setPodEnded();
}

void Recorder::keepTime()
{
    // While the cluster is out of sight its time stands still, or what we last saw would seem to be stuck.
    while (pauseFor(stampInterval, m_stop.get_token())) {
        if (status().state == RecorderState::Watching)
            m_folder->stamp();
        noteForbidden();
        m_folder->flush();
    }
}

/// An update can bring new kinds, as can installing OLM.
void Recorder::awaitUnserved(std::vector<Need> needs)
{
    std::erase_if(needs, [](const Need& need) { return !need.watched; });
    ApiClient client(m_connection, m_stop.get_token());
    Discovery discovery(client);
    while (!needs.empty() && pauseFor(discoveryInterval, m_stop.get_token())) {
        if (!discovery.start())
            continue;
        std::erase_if(needs, [&](const Need& need) {
            const auto resource = discovery.find(need.kind.group, need.kind.name);
            if (resource)
                startWatch({.resource = *resource, .scoped = need.scoped, .watched = true});
            return resource.has_value();
        });
    }
}

void Recorder::awaitBaseline(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_attempted.wait(lock, stop, [this] { return std::ranges::all_of(m_watches, &WatchHealth::attempted); });
    m_baseline = m_journal.objectCount();
    noteForbidden();
}

void Recorder::finish()
{
    std::unique_lock lock(m_mutex);
    if (!m_stop.request_stop())
        return;
    std::vector<std::jthread> threads = std::move(m_threads);
    lock.unlock();
    threads.clear();
    noteForbidden();
    m_journal.addEnd();
    if (status().state == RecorderState::Watching)
        m_folder->stamp();
    m_folder->flush();
}

RecorderStatus Recorder::status() const
{
    RecorderStatus status{.cause = m_folder->failure(), .gaps = m_journal.gapCount()};
    const std::uint64_t baseline = m_baseline;
    status.changes = m_journal.objectCount() - baseline;
    if (!status.cause.empty())
        status.state = RecorderState::Failed;
    const std::lock_guard lock(m_mutex);
    for (const WatchHealth& health : m_watches) {
        if (!health.error)
            continue;
        const bool needsLogin = needsUser(health.error->fault) && health.failuresInARow >= refusalsBeforeLogin;
        if (const RecorderState state = needsLogin ? RecorderState::NeedsLogin : RecorderState::Reconnecting;
            state > status.state) {
            status.state = state;
            status.cause = health.error->message;
        }
    }
    return status;
}

} // namespace gs::live
