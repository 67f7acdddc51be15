#include "core/analysis/containers/Probes.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/containers/PastEvents.h"
#include "core/analysis/relations/Mentions.h"
#include "core/analysis/statements/Sayings.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

using namespace std::chrono_literals;
using enum ProbeKind;

/// The kubelet holds back an event that repeats, and then sends it every five minutes.
constexpr Duration eventLife = 15min;
/// The parts of a paste were made one after the other, so its latest time is later than the pod's description.
constexpr Duration pasteSpread = 5min;
/// A container that has not listened after this long is more likely to hang than to be slow.
constexpr Duration slowStart = 90s;
/// Before this, hardly any container is expected to listen.
constexpr Duration quickStart = 30s;
/// More failures in a row than an ordinary start causes.
constexpr std::int64_t persistent = 6;

constexpr std::array<std::string_view, 3> fields{"startupProbe", "livenessProbe", "readinessProbe"};
constexpr std::array<std::string_view, 3> failedWords{"Startup probe", "Liveness probe", "Readiness probe"};
constexpr std::array<std::string_view, 2> killedWords{"failed startup probe", "failed liveness probe"};

std::int64_t setting(Value holder, std::string_view key, std::int64_t fallback)
{
    constexpr std::int64_t largest = 10'000;
    return std::clamp<std::int64_t>(holder[key].integer().value_or(fallback), 0, largest);
}

Duration periodOf(Value probe)
{
    return setting(probe, "periodSeconds", 10) * 1s;
}

class Examination {
public:
    Examination(const Cluster& cluster, const Object& pod, Value status)
        : m_cluster(cluster)
        , m_pod(pod)
        , m_status(status)
        , m_container(containerSpec(pod, status["name"].text()))
        , m_events(eventsAbout(cluster, pod.ref()))
    {
    }

    std::optional<ProbeFailure> of(ProbeKind kind) const
    {
        ProbeFailure failure{kind, ProbeCause::Unknown, m_container, m_container[fields.at(std::size_t(kind))]};
        if (!failure.probe)
            return std::nullopt;
        failure.event = latest(failedWords.at(std::size_t(kind)), probedPort(m_container, failure.probe));
        if (kind != Readiness)
            failure.kill = latest(killedWords.at(std::size_t(kind)), {});
        if (kind == Readiness ? !staysUnready(failure) : !keepsKilling(failure))
            return std::nullopt;
        failure.cause = causeOf(failure);
        // With no event and nothing wrong with the probe, it is only a guess that the probe ended the run.
        if (failure.cause == ProbeCause::Unknown && !(kind == Readiness ? failure.event : failure.kill))
            return std::nullopt;
        return failure;
    }

private:
    /// Events need not name their container, but the port that they name tells it too.
    std::optional<Event> latest(std::string_view words, std::string_view port) const
    {
        static const Pattern address(R"([\d\]]:(\d+)[/":])");
        static const Pattern killed(R"(^Container (\S+) failed)");
        const std::string_view name = m_status["name"].text();
        const auto found = std::find_if(m_events.rbegin(), m_events.rend(), [&](const Event& event) {
            if ((event.reason != "Unhealthy" && event.reason != "Killing") || !contains(event.message, words))
                return false;
            const std::string_view path = event.object->body().at("involvedObject.fieldPath").text();
            const auto asked = parseInteger(port) ? address.find(event.message) : std::nullopt;
            const auto victim = killed.find(event.message);
            return (path.empty() || path.ends_with(concat("{", name, "}"))) && (!asked || (*asked)[1] == port)
                && (!victim || (*victim)[1] == name) && ageOf(m_cluster, event).value_or(0s) < eventLife;
        });
        return found == m_events.rend() ? std::nullopt : std::optional(*found);
    }

    std::optional<Duration> runningFor() const { return m_cluster.age(m_status.at("state.running.startedAt").time()); }
    std::int64_t restarts() const { return m_status["restartCount"].integer().value_or(0); }

    /// The first probes of a new container come before it listens, on whichever port.
    bool isStarting(const ProbeFailure& failure) const
    {
        if (!failure.event || failure.event->count >= persistent / 2 || restarts() > 0
            || !contains(failure.event->message, "connection refused"))
            return false;
        const auto age = m_cluster.capturedAt() ? runningFor() : failure.event->firstAge;
        return age && *age < quickStart;
    }

    bool staysUnready(const ProbeFailure& failure) const
    {
        return m_status.at("state.running") && !m_status["ready"].isTrue() && !isStarting(failure)
            && (failure.event || runningFor() > failure.allowance() + slowStart);
    }

    /// From its start until a container that ignores the signal is gone.
    Duration longestLife(const ProbeFailure& failure) const
    {
        return failure.allowance() + 2 * periodOf(failure.probe)
            + setting(failure.probe, "failureThreshold", 3) * setting(failure.probe, "timeoutSeconds", 1) * 1s
            + setting(m_pod.spec(), "terminationGracePeriodSeconds", 30) * 1s;
    }

    bool diedOnTime(const ProbeFailure& failure) const
    {
        const auto run = lastRunLength(m_status);
        return run && *run + 2s >= failure.allowance() && *run <= longestLife(failure);
    }

    bool keepsKilling(const ProbeFailure& failure) const
    {
        const Value ended = lastEnd(m_status);
        if (ended["reason"].text() == "OOMKilled" || (!ended && !failure.kill))
            return false;
        const auto run = lastRunLength(m_status);
        // It ended by itself before the probe could have had it killed.
        if (run && *run + 2s < failure.allowance())
            return false;
        const Duration survived = longestLife(failure) + (m_cluster.capturedAt() ? 0s : pasteSpread);
        if (runningFor() > survived)
            return false;
        const auto code = ended["exitCode"].integer();
        constexpr int killed = 137;
        constexpr int terminated = 143;
        return failure.kill || (restarts() > 1 && diedOnTime(failure) && (code == killed || code == terminated));
    }

    /// Whether another probe of the container, with its port, is as wanted.
    bool hasSibling(const ProbeFailure& failure, const std::function<bool(Value, std::string_view)>& wanted) const
    {
        return std::ranges::any_of(fields, [&](std::string_view field) {
            const Value other = m_container[field];
            return other && field != failure.probe.key() && wanted(other, probedPort(m_container, other));
        });
    }

    bool isUndeclared(std::string_view port) const
    {
        return !m_container["ports"].empty()
            && std::ranges::none_of(servingContainers(m_pod.spec()), [&](Value container) {
                   return declaredPort(container, port) || isConfiguredWith(container, port);
               });
    }

    bool asksWrongPort(const ProbeFailure& failure, std::string_view port) const
    {
        // `describe` need not print the names of ports, but the kubelet says when it does not find one.
        if (!parseInteger(port)) {
            return failure.event ? contains(failure.event->message, concat("parsing \"", port, "\""))
                    || contains(failure.event->message, concat("port ", port, " not found"))
                                 : m_pod.latest().encoding != Encoding::Built;
        }
        if (!isUndeclared(port))
            return false;
        const std::set<std::string> announced = announcedPorts();
        if (announced.contains(std::string(port)))
            return false;
        const bool lasts = failure.event
            && (failure.event->count >= persistent || restarts() > 1
                || isChosen(m_cluster, m_pod.latest().source.file));
        // Health is often served on a port that nobody declares, and then all probes ask that one.
        if (hasSibling(failure, [&](Value, std::string_view its) { return its == port; }))
            return lasts && std::ranges::any_of(announced, [&](const std::string& one) {
                       return bool(declaredPort(m_container, one));
                   });
        return lasts
            || hasSibling(failure, [&](Value, std::string_view its) { return bool(declaredPort(m_container, its)); });
    }

    /// The ports on which the pod's log says that it listens.
    std::set<std::string> announcedPorts() const
    {
        static const Pattern listens(
            R"((?i)(?:listen|serving|started|starting|running).{0,60}?(?:port(?:\(s\))?\W{1,3}|(?<!\d\d):|\.\d{1,3}:)(\d{2,5})\b)");
        std::set<std::string> ports;
        forRecentLogRecords(m_cluster, m_pod.ns(), m_pod.name(), [&](const Log& log, const LogRecord& record) {
            if (const auto match = log.pod == m_pod.name() ? listens.find(record.message) : std::nullopt)
                ports.emplace((*match)[1]);
        });
        return ports;
    }

    ProbeCause causeOf(const ProbeFailure& failure) const
    {
        static const Pattern otherProtocol(
            "malformed HTTP|HTTP response to HTTPS client|does not look like a TLS handshake|HTTP request to an HTTPS|"
            "server preface|frame too large|does not implement the grpc health protocol");
        static const Pattern unknownPath("statuscode: 40[1345]");
        static const Pattern unanswered("connection refused|failed to connect service|i/o timeout");
        const std::string_view said = failure.event ? failure.event->message : "";
        const std::string_view port = probedPort(m_container, failure.probe);
        if (port.empty() || failure.probe.at("httpGet.host") || failure.probe.at("tcpSocket.host"))
            return ProbeCause::Unknown;
        if (otherProtocol.matches(said))
            return ProbeCause::Protocol;
        if (unknownPath.matches(said))
            return failure.event->count >= persistent || failure.kill ? ProbeCause::Path : ProbeCause::Unknown;
        const bool silent = unanswered.matches(said);
        if ((silent || !failure.event || !parseInteger(port)) && asksWrongPort(failure, port))
            return ProbeCause::Port;
        if (!silent)
            return ProbeCause::Unknown;
        const bool answersOtherwise = failure.kind == Readiness ? restarts() == 0 && failure.event->count >= persistent
                                                                : m_status["ready"].isTrue();
        if (failure.probe["grpc"] && answersOtherwise
            && hasSibling(failure, [&](Value other, std::string_view its) { return other["httpGet"] && its == port; }))
            return ProbeCause::Protocol;
        // A startup probe holds the liveness probe back until the container has answered.
        const bool guardsStart = failure.kind == Startup || (failure.kind == Liveness && !m_container["startupProbe"]);
        return guardsStart && failure.kill && (restarts() > 1 || failure.kill->count > 1)
                && failure.allowance() <= slowStart && diedOnTime(failure)
                && !(parseInteger(port) && isUndeclared(port))
            ? ProbeCause::Timing
            : ProbeCause::Unknown;
    }

    const Cluster& m_cluster;
    const Object& m_pod;
    Value m_status;
    Value m_container;
    std::vector<Event> m_events;
};

} // namespace

std::string_view ProbeFailure::protocol() const
{
    if (const Value http = probe["httpGet"])
        return http["scheme"].text() == "HTTPS" ? "HTTPS" : "HTTP";
    return probe["grpc"] ? "gRPC" : "TCP";
}

Duration ProbeFailure::allowance() const
{
    return setting(probe, "initialDelaySeconds", 0) * 1s
        + std::max<std::int64_t>(setting(probe, "failureThreshold", 3) - 1, 0) * periodOf(probe);
}

std::optional<ProbeFailure> probeFailureOf(const Cluster& cluster, const Object& pod, Value status)
{
    if (status["ready"].isTrue() && !lastEnd(status))
        return std::nullopt;
    const Examination examination(cluster, pod, status);
    std::optional<ProbeFailure> worst;
    for (const ProbeKind kind : {Startup, Liveness, Readiness}) {
        auto failure = examination.of(kind);
        if (failure && failure->cause != ProbeCause::Unknown)
            return failure;
        if (!worst)
            worst = std::move(failure);
    }
    return worst;
}

} // namespace gs
