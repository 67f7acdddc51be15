#include "core/base/Text.h"
#include "core/sample/SampleCase.h"
#include "core/sample/update/SampleUpdateRun.h"

namespace gs {

using namespace std::chrono_literals;

namespace {

void addAlerts(GatherBuilder& gather)
{
    gather.file("monitoring/alerts.json",
                fill(R"({"status": "success", "data": {"alerts": [
{"labels": {"alertname": "KubePodNotReady", "namespace": "openshift-dns-operator", "pod": "$pod", "severity": "warning"},
 "annotations": {"description": "Pod openshift-dns-operator/$pod has not been ready for more than 15 minutes."},
 "state": "firing", "activeAt": "$stuck"},
{"labels": {"alertname": "Watchdog", "namespace": "openshift-monitoring", "severity": "none"},
 "annotations": {"description": "This alert always fires, to show that alerting works."},
 "state": "firing", "activeAt": "$always"}]}}
)",
                     {{"pod", concat(sample::stuckReplicaSet, "-t8w4n")},
                      {"stuck", gather.ago(20min)},
                      {"always", gather.ago(9 * 24h)}}));
}

void addEtcd(GatherBuilder& gather)
{
    const auto forEachMember = [](std::string_view entry) {
        std::vector<std::string> entries;
        for (const char* number : {"0", "1", "2"})
            entries.push_back(fill(entry, {{"n", number}, {"url", concat("https://192.0.2.1", number, ":2379")}}));
        return concat("[\n", join(entries, ",\n"), "]");
    };
    gather.file("etcd_info/member_list.json",
                concat(R"({"members": )",
                       forEachMember(R"({"ID": 74$n1853026409, "name": "master-$n", "clientURLs": ["$url"]})"), "}\n"));
    gather.file("etcd_info/endpoint_status.json", forEachMember(R"({"Endpoint": "$url", "Status": {
 "header": {"member_id": 74$n1853026409}, "leader": 7411853026409, "version": "3.5.21",
 "dbSize": 18$n604352, "dbSizeInUse": 131420160, "raftTerm": 9, "raftIndex": 48210377}})"));
    gather.file("etcd_info/endpoint_health.json",
                forEachMember(R"({"endpoint": "$url", "health": true, "took": "1$n.4ms"})"));
    gather.file("etcd_info/alarm_list.json", "{}\n");
}

/// Its status shows only that it crashes. The reason is in the log of its previous run.
void addCrashingPod(GatherBuilder& gather)
{
    constexpr std::string_view pod = "telemeter-client-5d8f6b7c94-m4q9z";
    const auto filled = [&](std::string_view text) {
        return fill(
            text,
            {{"created", gather.ago(24min)}, {"started", gather.ago(134s)}, {"ended", gather.ago(133s)}, {"pod", pod}});
    };
    gather.object(filled(R"(
apiVersion: v1
kind: Pod
metadata: {name: $pod, namespace: openshift-monitoring, creationTimestamp: "$created", labels: {app: telemeter-client}}
spec: {nodeName: worker-0, containers: [{name: telemeter-client}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "$created"}]
  containerStatuses:
  - name: telemeter-client
    ready: false
    restartCount: 9
    state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=telemeter-client}}
    lastState: {terminated: {exitCode: 1, reason: Error, startedAt: "$started", finishedAt: "$ended"}})"));
    gather.log("openshift-monitoring", pod, "telemeter-client",
               filled(R"($started level=info msg="Starting the client" listen=localhost:8080
$started level=info msg="Reading the token" file=/etc/telemeter/token
$ended level=error msg="unable to read the token: open /etc/telemeter/token: no such file or directory"
)"),
               "previous.log");
}

} // namespace

void addMonitoringSample(GatherBuilder& gather)
{
    addAlerts(gather);
    addEtcd(gather);
    addCrashingPod(gather);
}

} // namespace gs
