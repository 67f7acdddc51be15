#include "core/analysis/relations/Mentions.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::uint64_t recentLogBytes = 4 << 20;

void addOnce(std::vector<ObjectRef>& refs, ObjectRef ref)
{
    if (std::ranges::find(refs, ref) == refs.end())
        refs.push_back(std::move(ref));
}

std::vector<ObjectRef> namedBy(const Pattern& pattern, Kind kind, std::string_view message)
{
    std::vector<ObjectRef> refs;
    for (const auto& match : pattern.findAll(message)) {
        for (const std::string_view name : split(match[1], ", "))
            addOnce(refs, ObjectRef::of(kind, "", name));
    }
    return refs;
}

} // namespace

std::vector<ObjectRef> awaitedIn(std::string_view message)
{
    static const Pattern operators(
        R"((?:[Cc]luster operators? (?!are |have |has |is )|waiting (?:up to \d+ minutes )?on |these operators: |still updating: ))"
        R"(([a-z][a-z0-9-]*(?:, (?!which )[a-z][a-z0-9-]*)*))");
    static const Pattern workloads(R"re((deployment|daemonset|workload) "?([a-z0-9-]+)/([a-z0-9.-]*[a-z0-9]))re");
    std::vector<ObjectRef> refs;
    for (const auto& match : workloads.findAll(message))
        addOnce(refs,
                ObjectRef::of(match[1] == "daemonset" ? kinds::DaemonSet : kinds::Deployment, match[2], match[3]));
    std::ranges::move(namedBy(operators, kinds::ClusterOperator, message), std::back_inserter(refs));
    return refs;
}

std::vector<ObjectRef> nodesCalledNotReady(std::string_view message)
{
    static const Pattern node(R"re(node \\?"([a-z0-9.-]+)\\?" not ready)re");
    return namedBy(node, kinds::Node, message);
}

std::vector<ObjectRef> poolsNamedIn(std::string_view message)
{
    static const Pattern pool(R"re((?:[Pp]ool) "?([a-z][a-z0-9-]*)"? (?:is not ready|has not progressed|is paused))re");
    return namedBy(pool, kinds::MachineConfigPool, message);
}

std::optional<FailedWebhook> failedWebhookIn(const Cluster& cluster, std::string_view message)
{
    static const Pattern call(R"re(failed calling (?:admission )?webhook \\*"([^"\\]+))re");
    static const Pattern address(R"(https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc)");
    const auto name = call.find(message);
    if (!name)
        return std::nullopt;
    FailedWebhook webhook{std::string((*name)[1])};
    if (const auto match = address.find(after(message, (*name)[0])))
        webhook.service = ObjectRef::of(kinds::Service, (*match)[2], (*match)[1]);
    for (const Kind kind : {kinds::ValidatingWebhookConfiguration, kinds::MutatingWebhookConfiguration}) {
        for (const Object* configuration : cluster.all(kind)) {
            const Value entry = configuration->body()["webhooks"].findItem("name", webhook.name);
            if (!entry)
                continue;
            webhook.subject = configuration->ref();
            if (const Value service = entry.at("clientConfig.service"))
                webhook.service = ObjectRef::of(kinds::Service, service["namespace"].text(), service["name"].text());
            return webhook;
        }
    }
    constexpr Kind unlistedWebhook{kinds::ValidatingWebhookConfiguration.group, "Webhook"};
    webhook.subject = webhook.service.empty() ? ObjectRef::of(unlistedWebhook, "", webhook.name) : webhook.service;
    return webhook;
}

void forRecentLogRecords(const Cluster& cluster, std::string_view ns, std::string_view pod,
                         const std::function<void(const Log&, const LogRecord&)>& visit)
{
    const auto owner = [&](const Log& log) {
        return std::pair(std::string_view(log.ns), std::string_view(log.pod).substr(0, pod.size()));
    };
    for (const Log& log : std::ranges::equal_range(cluster.logs(), std::pair(ns, pod), {}, owner)) {
        const Content& content = *cluster.snapshot().file(log.file).content;
        Log recent = log;
        if (log.end - log.begin > recentLogBytes)
            recent.begin = std::max(log.begin, content.lineStart(log.end - recentLogBytes).value_or(0));
        LogReader reader(content, recent);
        while (const LogRecord* record = reader.next())
            visit(log, *record);
    }
}

std::optional<LogRecord> lastLogRecord(const Cluster& cluster, std::string_view ns, std::string_view pod,
                                       const std::function<bool(const Log&, const LogRecord&)>& wanted)
{
    std::optional<LogRecord> last;
    forRecentLogRecords(cluster, ns, pod, [&](const Log& log, const LogRecord& record) {
        if ((!last || record.time >= last->time) && wanted(log, record))
            last = record;
    });
    return last;
}

} // namespace gs
