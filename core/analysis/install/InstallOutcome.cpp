#include "core/analysis/install/InstallOutcome.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

/// So few messages were picked by someone, where more are a log of an install that may still be running.
constexpr std::size_t longestExcerpt = 100;
/// Cluster API's controllers back off, so what still fails may have been said this long before the installer gives up.
constexpr auto lastRetry = std::chrono::minutes(8);
constexpr std::size_t mostRetries = 3;

/// After a failure the installer tries to collect logs, and what goes wrong there is not why the install failed.
bool isAboutGathering(const InstallerMessage& message)
{
    static const Pattern gathering(
        R"(^(?:Attempted to (?:gather|analyze the) debug logs|(?:Failed|Unable) to gather|Invalid log bundle))");
    return gathering.matches(message.text);
}

/// Adds the last word of each thing that was being retried when `end` was logged.
void addRetries(InstallOutcome& outcome, const InstallerMessage& end)
{
    static const Pattern controllerError(R"(^E\d{4} \d\d:|"Reconciler error")");
    bool waited = false;
    std::size_t retries = 0;
    const auto& messages = outcome.run->messages;
    for (auto it = messages.rbegin(); it != messages.rend() && it->begin >= outcome.run->lastStepAt; ++it) {
        if (it->begin > end.begin || it->level > LogLevel::Info)
            continue;
        // A wait logs its reason only when that changes, so the last one holds at any age.
        if (it->text.starts_with("Still waiting for") ? !std::exchange(waited, true)
                                                      : controllerError.matches(it->text)
                    && (!it->time || !end.time || *end.time - *it->time <= lastRetry) && ++retries <= mostRetries)
            outcome.current.push_back(&*it);
    }
}

InstallOutcome outcomeOf(const InstallerRun& run)
{
    InstallOutcome outcome{&run};
    const bool excerpt = run.messages.size() <= longestExcerpt;
    std::vector<const InstallerMessage*> gathering;
    for (const InstallerMessage& message : run.messages) {
        if (message.begin < run.lastStepAt || message.text.empty())
            continue;
        if (isAboutGathering(message)) {
            gathering.push_back(&message);
            continue;
        }
        if (message.level >= LogLevel::Error)
            outcome.errors.push_back(&message);
        if (message.level >= LogLevel::Error || message.text.starts_with("Cluster operator ")
            || (message.level == LogLevel::Warning && (excerpt || !outcome.errors.empty()))
            || (excerpt && run.lastStep.empty() && !message.text.starts_with("Still waiting for")))
            outcome.current.push_back(&message);
    }
    if (outcome.errors.empty())
        outcome.current.insert(outcome.current.end(), gathering.begin(), gathering.end());
    if (!outcome.errors.empty() || excerpt)
        addRetries(outcome, outcome.errors.empty() ? run.messages.back() : *outcome.errors.front());
    std::ranges::sort(outcome.current, {}, &InstallerMessage::begin);
    return outcome;
}

} // namespace

bool hasBeenInstalled(const Cluster& cluster)
{
    const Object* version = cluster.clusterVersion();
    return version && version->status()["history"].findItem("state", "Completed");
}

std::vector<InstallOutcome> installOutcomes(const Cluster& cluster)
{
    std::vector<InstallOutcome> outcomes;
    for (const InstallerRun* run : cluster.records<InstallerRun>()) {
        const bool over = run->complete || run->messages.empty() || hasBeenInstalled(cluster);
        outcomes.push_back(over ? InstallOutcome{run} : outcomeOf(*run));
    }
    return outcomes;
}

std::vector<PlacedStatement> statementsOf(const InstallOutcome& outcome)
{
    std::vector<PlacedStatement> statements;
    for (const InstallerMessage& message : outcome.run->messages) {
        const bool current = std::ranges::binary_search(outcome.current, message.begin, {}, &InstallerMessage::begin);
        if (current && findOperatorReport(message.text))
            continue;
        statements.push_back({{.kind = StatementKind::LogLine,
                               .text = message.text,
                               .source = outcome.run->sourceOf(message),
                               .time = message.time,
                               .level = message.level},
                              current ? Standing::Reported : Standing::Past});
    }
    return statements;
}

} // namespace gs
