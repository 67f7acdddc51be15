#include "tests/causes/WorkloadFixtures.h"

#include "core/base/JsonWriter.h"
#include "core/model/Kinds.h"

namespace gs::test::causes {

namespace {

Yaml also(std::string_view members)
{
    return members.empty() ? Yaml() : concat(", ", members);
}

} // namespace

Yaml running(bool ready, Duration age)
{
    return concat("ready: ", ready ? "true" : "false", ", restartCount: 0, state: {running: {startedAt: ", ago(age),
                  "}}");
}

Yaml crashing(std::string_view reason, int exitCode, Duration run, int restarts)
{
    return concat("ready: false, restartCount: ", std::to_string(restarts),
                  ", state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {reason: ", reason,
                  ", exitCode: ", std::to_string(exitCode), ", startedAt: ", ago(1min + run),
                  ", finishedAt: ", ago(1min), "}}");
}

Yaml servingPod(std::string_view app, std::string_view container, std::string_view status, std::string_view more,
                std::string_view spec)
{
    return pod(
        concat("shop/", app, "-abc-1"),
        concat("phase: Running, podIP: 10.128.2.7, conditions: [",
               condition("Ready", contains(status, "ready: true") ? "True" : "False", 5min),
               "], containerStatuses: [{name: main, ", status, "}]"),
        concat("nodeName: worker-0, containers: [{name: main", also(container), "}", also(more), "]", also(spec)));
}

Yaml service(std::string_view name, std::string_view selector, std::string_view ports, std::string_view spec)
{
    return object("v1", "Service", concat("shop/", name),
                  concat("spec: {selector: {", selector, "}, ports: [", ports, "]", also(spec), "}"));
}

Yaml route(std::string_view name, std::string_view spec, std::string_view admitted)
{
    return object("route.openshift.io/v1", "Route", concat("shop/", name),
                  concat("spec: {host: shop.apps.example.com, to: {kind: Service, name: web}", also(spec),
                         "}, status: {ingress: [{conditions: [{type: Admitted, ", admitted, "}]}]}"));
}

Yaml workload(std::string_view kind, std::string_view name, int replicas, std::string_view podSpec,
              std::string_view status)
{
    return object("apps/v1", kind, concat("shop/", name),
                  concat("spec: {replicas: ", std::to_string(replicas), ", template: {metadata: {labels: {app: ", name,
                         "}}, spec: {", podSpec, "}}}, status: {", status, "}"));
}

Yaml quota(std::string_view hard, std::string_view used)
{
    return object("v1", "ResourceQuota", "shop/budget", concat("status: {hard: {", hard, "}, used: {", used, "}}"));
}

Yaml job(std::string_view name, std::string_view outcome, Duration age, std::string_view cronJob)
{
    return object(
        "batch/v1", "Job", concat("shop/", name),
        concat("status: {conditions: [", condition(outcome, "True", age, "BackoffLimitExceeded"), "]}"),
        concat("creationTimestamp: ", ago(age + 5min),
               cronJob.empty()
                   ? ""
                   : concat(", ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: ", cronJob, "}]")));
}

Yaml eventAbout(std::string_view kind, std::string_view name, std::string_view reason, std::string_view message,
                Duration age, int count)
{
    return object("v1", "Event", concat("shop/", name, ".", std::to_string(std::hash<std::string_view>()(message))),
                  concat("involvedObject: {apiVersion: ", kind == "Pod" ? "v1" : "apps/v1", ", kind: ", kind,
                         ", namespace: shop, name: ", name, "}, type: ", reason == "Killing" ? "Normal" : "Warning",
                         ", reason: ", reason, ", message: ", jsonQuoted(message), ", count: ", std::to_string(count),
                         ", lastTimestamp: ", ago(age)));
}

std::vector<std::string> alarmTitles(const SnapshotPtr& snapshot)
{
    std::vector<std::string> titles;
    for (const Finding& cause : causesIn(snapshot)) {
        if (cause.severity != Severity::Info)
            titles.push_back(cause.title.english());
    }
    return titles;
}

std::vector<std::string> alarmTitles(const std::vector<Yaml>& objects)
{
    GatherBuilder gather = gatherOf(objects);
    for (const Kind kind : {kinds::Pod, kinds::Service}) {
        if (std::ranges::any_of(
                objects, [&](const Yaml& yaml) { return contains(yaml, concat("kind: ", kind.name, ", metadata")); }))
            gather.listed(kind, "shop");
    }
    return alarmTitles(gather.snapshot());
}

} // namespace gs::test::causes
