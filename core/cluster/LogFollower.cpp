#include "core/cluster/LogFollower.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/GatherPath.h"

namespace gs::live {

using namespace std::chrono_literals;

namespace {

constexpr Duration quietLimit = 5min;
constexpr Duration firstWait = 500ms;
constexpr Duration longestWait = 10s;

} // namespace

ContainerName ContainerName::of(Value pod, Value status)
{
    return {pod.at("metadata.namespace").string(), pod.at("metadata.name").string(), status["name"].string()};
}

bool ContainerName::isFollowed() const
{
    return ns == "openshift-cluster-version" && container == "cluster-version-operator";
}

std::string ContainerName::logFile(bool previous, Kubelet kubelet) const
{
    return gatherLogPath(
        fileNameFor(ns), fileNameFor(pod), fileNameFor(container),
        concat(previous ? "previous" : "current", kubelet == Kubelet::Verified ? ".log" : ".insecure.log"));
}

Query ContainerName::logQuery(bool previous, Kubelet kubelet) const
{
    Query query{{"container", container}, {"timestamps", "true"}};
    if (previous)
        query.emplace_back("previous", "true");
    if (kubelet == Kubelet::Unverified)
        query.emplace_back("insecureSkipTLSVerifyBackend", "true");
    return query;
}

bool hasRun(Value status)
{
    return status.at("state.running") || status.at("state.terminated") || status.at("lastState.terminated");
}

bool mayBeKubeletCertificate(const ApiError& error)
{
    return error.fault == Fault::Other;
}

Message unverifiedLogsNote(Message pods)
{
    return Message::tr("Logs of %1 came only when the API server was told not to check the kubelet's certificate.")
        .arg(std::move(pods));
}

LogFollower::LogFollower(ContainerName name, GatherFolder& folder, Journal& journal)
    : m_name(std::move(name))
    , m_folder(folder)
    , m_journal(journal)
{
}

void LogFollower::run(const ConnectionPtr& connection, const std::stop_token& stop)
{
    ApiClient client(connection, stop);
    const Time began = wallClock();
    bool endSeen = false; // the last reply that began was followed, and ended properly
    bool upToDate = false;
    bool noted = false;
    for (Duration wait = firstWait;;) {
        const bool lastRound = m_podEnded;
        const auto timeBefore = m_lastTime;
        // If the container died while we were cut off, its last lines are in the previous log. The pod's status may
        // not say so yet, so this just asks; an older container's lines are dropped as repeats.
        if (m_lastTime && !endSeen)
            read(client, true);
        m_connected = false;
        const Answer<> result = read(client, false);
        if (m_connected) {
            upToDate = result || (m_following && stop.stop_requested());
            endSeen = m_following && upToDate;
            m_following = upToDate;
        }
        if (!result && !m_lastTime && !stop.stop_requested() && !std::exchange(noted, true))
            m_journal.addNote(Message::tr("The log of pod %1 could not be followed at first. %2")
                                  .arg(m_name.pod)
                                  .arg(result.error().message));
        wait = m_lastTime != timeBefore ? firstWait : std::min(2 * wait, longestWait);
        if (lastRound || !pauseFor(wait, stop))
            break;
    }
    if (!upToDate)
        m_journal.addGap(ObjectRef::of(kinds::Pod, m_name.ns, m_name.pod), m_lastTime.value_or(began));
}

Answer<> LogFollower::read(ApiClient& client, bool previous)
{
    Answer<> result = read(client, previous, Kubelet::Verified);
    return result || !mayBeKubeletCertificate(result.error()) ? result : read(client, previous, Kubelet::Unverified);
}

Answer<> LogFollower::read(ApiClient& client, bool previous, Kubelet kubelet)
{
    Query query = m_name.logQuery(previous, kubelet);
    if (!previous && m_following)
        query.emplace_back("follow", "true");
    if (m_lastTime)
        query.emplace_back("sinceTime", formatTime(std::chrono::floor<std::chrono::seconds>(*m_lastTime)));
    // sinceTime is in whole seconds, so the reply starts with lines that we have. Several can share one time.
    bool repeating = m_lastTime.has_value();
    std::size_t repeatsAtLastTime = 0;
    const std::string file = m_name.logFile(false);
    const auto take = [&](std::string_view line) {
        std::string_view rest = line;
        const std::optional<Time> time = takeTime(rest);
        // A line with no time is the kubelet's complaint in place of a log.
        if (!time
            || (repeating && (time < m_lastTime || (time == m_lastTime && ++repeatsAtLastTime <= m_linesAtLastTime))))
            return true;
        repeating = false;
        m_linesAtLastTime = time == m_lastTime ? m_linesAtLastTime + 1 : 1;
        m_lastTime = time;
        m_folder.record(file, concat(line, "\n"));
        return true;
    };
    const auto start = [&] {
        m_connected = true;
        if (kubelet == Kubelet::Unverified && !std::exchange(m_unverifiedNoted, true))
            m_journal.addNote(unverifiedLogsNote(Message::verbatim(concat(m_name.ns, "/", m_name.pod))));
    };
    return client.streamLines(podLogPath(m_name.ns, m_name.pod), query, quietLimit, start, take);
}

} // namespace gs::live
