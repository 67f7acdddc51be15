#include "core/report/findings/AlertReport.h"

#include "core/analysis/monitoring/Alerts.h"
#include "core/report/CommonJson.h"

#include <algorithm>

namespace gs {

Message alertsInBrief(const std::vector<const Alert*>& alerts)
{
    std::vector<Message> parts;
    for (const Alert* alert : alerts) {
        const auto isAlike
            = [&](const Alert* other) { return other->name == alert->name && other->state == alert->state; };
        if (*std::ranges::find_if(alerts, isAlike) != alert)
            continue;
        Message part = Message::verbatim(alert->name);
        if (const auto count = std::ranges::count_if(alerts, isAlike); count > 1)
            part = Message::tr("%1, %n {time|times}", nullptr, count).arg(alert->name);
        else if (!alert->subject.empty())
            part = Message::tr("%1 on %2").arg(alert->name).arg(alert->subject.qualifiedName());
        if (alert->state != AlertState::Firing)
            part = Message::tr("%1 (%2)").arg(std::move(part)).arg(alertStateInWords(alert->state));
        parts.push_back(std::move(part));
    }
    return Message::joined(parts, "; ");
}

std::vector<Message> runbooksOf(const std::vector<const Alert*>& alerts)
{
    std::set<std::string_view> seen;
    std::vector<Message> runbooks;
    for (const Alert* alert : alerts) {
        if (alert->state == AlertState::Firing && !alert->runbook.empty() && seen.insert(alert->runbook).second)
            runbooks.push_back(Message::verbatim(alert->runbook));
    }
    return runbooks;
}

void writeAlerts(JsonWriter& json, const std::vector<const Alert*>& alerts)
{
    json.array([&] {
        for (const Alert* alert : alerts) {
            json.object([&] {
                json.field("name", alert->name);
                json.field("state", alertStateId(alert->state));
                json.field("severity", ifKnown(alert->severity));
                json.field("since", alert->since);
                json.field("runbook", ifKnown(alert->runbook));
                if (alert->subject.empty())
                    json.key("subject").null();
                else
                    writeRef(json.key("subject"), alert->subject);
            });
        }
    });
}

} // namespace gs
