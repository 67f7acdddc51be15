#include "core/sample/update/SampleUpdateRun.h"

#include "core/base/Text.h"

#include <array>
#include <map>

namespace gs::sample {

using namespace std::chrono_literals;

namespace {

constexpr Duration reconcilePeriod = 150s;
constexpr Duration statusThrottle = 12s;
constexpr std::array<std::string_view, 7> manifestKinds{"namespace", "serviceaccount", "rolebinding",    "configmap",
                                                        "service",   "deployment",     "clusteroperator"};

struct TaskFailure {
    std::string position; // "7 of 105"
    std::string reason;
    std::string message;
};

class Simulation {
public:
    explicit Simulation(UpdateRun& run)
        : m_run(run)
    {
    }

    void play(TimeRange range)
    {
        log(range.begin, "start.go:21", "ClusterVersionOperator 4.20.5-constructed");
        log(range.begin + 1s, "leaderelection.go:257",
            "attempting to acquire leader lease openshift-cluster-version/version...");
        log(range.begin + 134s, "leaderelection.go:271",
            "successfully acquired lease openshift-cluster-version/version");
        log(range.begin + 136s, "cvo.go:450", "Starting ClusterVersionOperator with minimum reconcile period 2m30s");
        Time now = range.begin + 140s;
        for (int number = 0; now < range.end; ++number)
            now = attempt(now, number);
        log(range.end - 2s, "cvo.go:693", "Started syncing cluster version \"openshift-cluster-version/version\"");
        for (const auto& [time, line] : m_lines) {
            if (time < range.end)
                m_run.log += line;
        }
    }

private:
    void log(Time time, std::string_view caller, std::string_view message, char level = 'I')
    {
        const std::string stamp = formatDateTime(time, 6);
        m_lines.emplace(time,
                        concat(replaced(stamp, " ", "T"), "000Z ", level, stamp.substr(5, 2), stamp.substr(8),
                               "       1 ", caller, "] ", message, "\n"));
    }

    void logError(Time time, std::string_view caller, std::string_view message)
    {
        log(time, caller,
            concat("\"Unhandled Error\" err=\"", replaced(message, "\"", "\\\""), "\" logger=\"UnhandledError\""), 'E');
    }

    /// Returns when the next attempt starts.
    Time attempt(Time start, int number)
    {
        log(start, "sync_worker.go:925",
            concat("apply: ", newRelease, " on generation 4 in state Updating at attempt ", std::to_string(number)));
        std::vector<TaskFailure> failures;
        Time levelStart = start + 40ms;
        Time end = levelStart;
        for (std::size_t i = 0; i < m_run.operators.size(); ++i) {
            if (i > 0 && m_run.operators[i].runLevel != m_run.operators[i - 1].runLevel) {
                if (!failures.empty())
                    break;
                levelStart = end;
            }
            end = std::max(end, applyOperator(i, levelStart, failures));
        }
        return conclude(end, number, failures);
    }

    Time applyOperator(std::size_t index, Time now, std::vector<TaskFailure>& failures)
    {
        OperatorRollout& rollout = m_run.operators[index];
        for (std::size_t step = 0; step < manifestKinds.size(); ++step) {
            const std::string_view kind = manifestKinds[step];
            const std::size_t number = index * manifestKinds.size() + step + 1;
            const std::string name = kind == "namespace" ? rollout.ns()
                : kind == "clusteroperator"              ? rollout.name
                                                         : concat(rollout.ns(), "/", rollout.deployment());
            const std::string position = concat(std::to_string(number), " of ", std::to_string(m_run.manifestCount));
            const std::string task = concat(kind, " \"", name, "\" (", position, ")");
            log(now, "sync_worker.go:1041", "Running sync for " + task);
            now += 350ms + int((number * 37 + m_lines.size() * 11) % 90) * 12ms;
            if (kind == "deployment" && !rollout.started)
                startRollout(rollout, now);
            if (auto failure = check(rollout, kind, now)) {
                logError(now, "task.go:128", concat("error running apply for ", task, ": ", failure->message));
                failure->position = position;
                failures.push_back(*failure);
                break;
            }
            log(now, "sync_worker.go:1056", "Done syncing for " + task);
        }
        return now;
    }

    void startRollout(OperatorRollout& rollout, Time now)
    {
        rollout.started = std::chrono::floor<std::chrono::seconds>(now);
        if (const auto finished = rollout.finished()) {
            log(*finished, "sync_worker.go:236",
                concat("Notify the sync worker: Cluster operator ", rollout.name,
                       " changed versions[name=\"operator\"] from \"", oldRelease, "\" to \"", newRelease, "\""));
        } else {
            m_run.stuckSince = *rollout.started;
        }
    }

    static std::optional<TaskFailure> check(const OperatorRollout& rollout, std::string_view kind, Time now)
    {
        if (kind == "deployment" && !rollout.finished() && now > *rollout.started + progressDeadline) {
            return TaskFailure{{},
                               "WorkloadNotProgressing",
                               concat("deployment ", rollout.ns(), "/", rollout.deployment(),
                                      " is Progressing=False: ProgressDeadlineExceeded: ReplicaSet \"", stuckReplicaSet,
                                      "\" has timed out progressing.")};
        }
        if (kind == "clusteroperator" && now < rollout.finished().value_or(Time::max()))
            return TaskFailure{
                {}, "ClusterOperatorUpdating", concat("Cluster operator ", rollout.name, " is updating versions")};
        return std::nullopt;
    }

    Time conclude(Time end, int number, const std::vector<TaskFailure>& failures)
    {
        std::vector<std::string> messages;
        for (const TaskFailure& failure : failures)
            messages.push_back(failure.message);
        log(end, "task_graph.go:564", concat("Result of work: errs=[", join(messages, " "), "]"));
        for (const TaskFailure& failure : failures) {
            log(end, "sync_worker.go:1213",
                concat("Update error ", failure.position, ": ", failure.reason, " ", failure.message,
                       " (*errors.errorString: ", failure.message, ")"));
            if (failure.reason == "WorkloadNotProgressing" && m_run.failure.empty()) {
                m_run.failure = failure.message;
                m_run.reportedAt = std::chrono::floor<std::chrono::seconds>(end + statusThrottle);
            }
        }
        const Duration backOff = reconcilePeriod / (8 >> std::min(number, 3));
        logError(end, "sync_worker.go:691",
                 concat("unable to synchronize image (waiting ", std::to_string(backOff / 1ms),
                        "ms): ", join(messages, ", ")));
        // An operator that reaches the new version wakes the worker early.
        Time next = end + backOff;
        for (const OperatorRollout& rollout : m_run.operators) {
            if (rollout.finished() > end)
                next = std::min(next, *rollout.finished() + 20ms);
        }
        return next;
    }

    UpdateRun& m_run;
    std::multimap<Time, std::string> m_lines;
};

} // namespace

std::optional<Time> OperatorRollout::finished() const
{
    return started && name != stuckOperator ? std::optional(*started + takes) : std::nullopt;
}

UpdateRun UpdateRun::simulate(TimeRange range)
{
    UpdateRun run;
    run.operators = {{"config-operator", 10, 45s},
                     {"etcd", 20, 260s},
                     {"kube-apiserver", 20, 410s},
                     {"kube-controller-manager", 25, 190s},
                     {"kube-scheduler", 25, 150s},
                     {"machine-api", 30, 80s},
                     {"authentication", 50, 170s},
                     {"console", 50, 110s},
                     {"ingress", 50, 170s},
                     {"monitoring", 50, 250s},
                     {"operator-lifecycle-manager", 50, 50s},
                     {std::string(stuckOperator), 70},
                     {"network", 70, 240s},
                     {"machine-config", 80}};
    run.manifestCount = run.operators.size() * manifestKinds.size();
    Simulation(run).play(range);
    return run;
}

} // namespace gs::sample
