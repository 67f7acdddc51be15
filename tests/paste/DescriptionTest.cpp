#include "core/analysis/Events.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/StatedAge.h"
#include "core/parse/paste/describe/Described.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

using namespace std::chrono_literals;

const std::string pod = R"(Name:             web-0
Namespace:        shop
Node:             <none>
Labels:           app=web
                  tier=front
Status:           Pending
Controlled By:    StatefulSet/web
Containers:
  web:
    Image:      registry.example.com/web:2
    Port:       8080/TCP
    Host Port:  80/TCP
    Requests:
      cpu:      3
    Liveness:   http-get https://:8443/health delay=5s timeout=1s period=10s #success=1 #failure=3
    Environment:
      STORE:  store:6379
      TOKEN:  <set to the key 'token' in secret 'keys'>  Optional: false
    Mounts:
      /data from data (rw)
Conditions:
  Type           Status
  PodScheduled   False
Volumes:
  data:
    Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
    ClaimName:  data-web-0
    ReadOnly:   false
QoS Class:       Burstable
Node-Selectors:  <none>
Tolerations:     dedicated=web:NoSchedule
                 node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
Events:
  Type     Reason            Age                From               Message
  ----     ------            ----               ----               -------
  Warning  FailedScheduling  5m (x12 over 90m)  default-scheduler  0/3 nodes are available: 3 Insufficient cpu.
  Warning  FailedScheduling  2h                 default-scheduler  no nodes available to schedule pods
)";

const std::string node = R"(Name:               worker-1
Roles:              worker
Labels:             node-role.kubernetes.io/worker=
Taints:             dedicated=db:NoSchedule
Unschedulable:      false
Conditions:
  Type    Status  LastHeartbeatTime                 LastTransitionTime                Reason         Message
  ----    ------  -----------------                 ------------------                ------         -------
  Ready   True    Fri, 02 May 2025 10:05:00 +0200   Thu, 01 May 2025 10:05:00 +0200   KubeletReady   kubelet is posting ready status
Allocatable:
  cpu:     3500m
Non-terminated Pods:  (1 in total)
  Namespace  Name  CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
  ---------  ----  ------------  ----------  ---------------  -------------  ---
  shop       db-0  2 (57%)       0 (0%)      1Gi (6%)         2Gi (12%)      3d
Allocated resources:
  (Total limits may be over 100 percent, i.e., overcommitted.)
  Resource  Requests  Limits
  --------  --------  ------
  cpu       2 (57%)   0 (0%)
Events:     <none>
)";

const Object& only(const SnapshotPtr& snapshot, Kind kind)
{
    const Objects objects = snapshot->clusters().at(0).all(kind);
    if (objects.size() != 1)
        throw std::runtime_error(concat("not one ", kind.name));
    return *objects[0];
}

std::vector<Event> eventsOf(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().at(0).derived<AllEvents>().events;
}

TEST(Description, GivesTheApisPathsAndTypes)
{
    const SnapshotPtr snapshot = loadText(pod + "\n\n" + node);
    const Value spec = only(snapshot, kinds::Pod).spec();
    const Value container = spec["containers"].item(0);
    EXPECT_EQ(toJson(container["ports"], 0), R"([{"containerPort":8080,"protocol":"TCP","hostPort":80}])");
    EXPECT_EQ(toJson(container.at("livenessProbe.httpGet"), 0), R"({"scheme":"HTTPS","port":8443,"path":"/health"})");
    EXPECT_EQ(toJson(container["resources"], 0), R"({"requests":{"cpu":"3"}})");
    EXPECT_EQ(container["env"].item(1).at("valueFrom.secretKeyRef.name").text(), "keys");
    EXPECT_EQ(spec["volumes"].item(0).at("persistentVolumeClaim.claimName").text(), "data-web-0");
    EXPECT_EQ(spec["tolerations"].item(1)["tolerationSeconds"].integer(), 300);
    const Value worker = only(snapshot, kinds::Node).body();
    EXPECT_EQ(toJson(worker.at("spec.taints"), 0), R"([{"key":"dedicated","value":"db","effect":"NoSchedule"}])");
    EXPECT_EQ(worker.at("described.allocated.requests.cpu").text(), "2");
    EXPECT_EQ(worker.at("described.pods").item(0).at("limits.memory").text(), "2Gi");
    EXPECT_THAT(quotedEvidence(*snapshot, runRule("pod-unschedulable", snapshot).findings.at(0)),
                HasSubstr("3 Insufficient cpu"));
}

TEST(Description, IsTheSameHoweverItWasPassedOn)
{
    for (const auto& [text, kind] : {std::pair(pod, kinds::Pod), std::pair(node, kinds::Node)}) {
        const SnapshotPtr plain = loadText(text);
        std::string squeezed = text;
        while (contains(squeezed, "  "))
            squeezed = replaced(squeezed, "  ", " ");
        const std::string unindented = replaced(squeezed, "\n ", "\n");
        for (const std::string& passed :
             {squeezed, unindented, replaced(unindented, "\n", " "), "> " + replaced(text, "\n", "\n> "),
              "    " + replaced(text, "\n", "\n    "), "It looks like this:\n" + text + "Does anyone know why?"}) {
            SCOPED_TRACE(passed);
            const SnapshotPtr snapshot = loadText(passed);
            EXPECT_EQ(toYaml(only(snapshot, kind).body()), toYaml(only(plain, kind).body()));
            ASSERT_EQ(eventsOf(snapshot).size(), eventsOf(plain).size());
            for (std::size_t i = 0; i < eventsOf(plain).size(); ++i)
                EXPECT_EQ(eventsOf(snapshot)[i].message, eventsOf(plain)[i].message);
        }
    }
}

TEST(Description, OrdersEventsByTheirAgesAndCountsThemOnce)
{
    const SnapshotPtr snapshot = loadText(pod + pod);
    const std::vector<Event> events = eventsAbout(snapshot->clusters().at(0), only(snapshot, kinds::Pod).ref());
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].lastAge, 2h);
    EXPECT_EQ(std::tuple(events[1].lastAge, events[1].firstAge, events[1].count, events[1].source),
              std::tuple(5min, 90min, 12, "default-scheduler"));
}

TEST(Description, ReadsTheEventsOfOldClientsAndOfAnyKind)
{
    const std::string head
        = "Name:  shop\nNamespace:  shop\nLabels:  <none>\nAPI Version:  example.com/v1\nKind:  Crate\nEvents:\n";
    for (
        const char* section :
        {"  FirstSeen\tLastSeen\tCount\tFrom\tSubObjectPath\tType\tReason\tMessage\n  ---------\t--------\n"
         "  9m\t1m\t4\t{kubelet worker-1}\tspec.containers{web}\tWarning\tBackOff\tno crate\n",
         "  Type     Reason   Age              From               Message\n  Warning  BackOff  1m (x4 over 9m)  kubelet, worker-1  no crate\n",
         "  Type     Reason   Age              From  Message\n  Warning  BackOff  1m (x4 over 9m)        no crate\n"}) {
        const SnapshotPtr snapshot = loadText(head + section);
        const Event event = eventsOf(snapshot).at(0);
        EXPECT_EQ(event.subject, ObjectRef::fromApiVersion("example.com/v1", "Crate", "shop", "shop"));
        EXPECT_EQ(std::tuple(event.reason, event.message, event.count, event.firstAge),
                  std::tuple("BackOff", "no crate", 4, 9min));
    }
}

TEST(Description, TellsNotShownFromNone)
{
    const SnapshotPtr whole = loadText(pod);
    const Object& read = only(whole, kinds::Pod);
    EXPECT_FALSE(paste::isShown(read, read.spec(), "affinity"));
    EXPECT_TRUE(paste::isShown(read, read.spec(), "nodeSelector"));
    EXPECT_TRUE(paste::isShown(read, read.spec()["containers"].item(0), "readinessProbe"));
    const SnapshotPtr cut = loadText(std::string(before(pod, "    Liveness")));
    const Object& part = only(cut, kinds::Pod);
    EXPECT_FALSE(paste::isShown(part, part.spec(), "nodeSelector"));
    EXPECT_FALSE(paste::isShown(part, part.spec()["containers"].item(0), "readinessProbe"));
}

TEST(Description, KeepsTheAgeOfADeletion)
{
    const SnapshotPtr snapshot = loadText(replaced(pod, "Pending", "Terminating (lasts 3h5m)"));
    const Object& read = only(snapshot, kinds::Pod);
    EXPECT_TRUE(read.metadata()["deletionTimestamp"]);
    EXPECT_FALSE(read.metadata()["deletionTimestamp"].time());
    EXPECT_EQ(paste::statedAge(read.body().at("described.deletion")), 185min);
}

TEST(Description, ALaterOneReplacesAnEarlier)
{
    const SnapshotPtr snapshot = loadText(replaced(pod, "Pending", "Terminating (lasts 3m)") + "It came back as: \""
                                          + replaced(pod, "tier=front", "side=left"));
    const Object& read = only(snapshot, kinds::Pod);
    EXPECT_FALSE(read.metadata()["deletionTimestamp"]);
    EXPECT_EQ(toJson(read.metadata()["labels"], 0), R"({"app":"web","side":"left"})");
}

TEST(Description, CutAtAnyLinesSaysNothingThatTheWholeDoesNot)
{
    const std::function<void(Value, Value)> expectPartOf = [&](Value part, Value whole) {
        if (part.type() < ValueType::List) {
            EXPECT_EQ(part.text(), whole.text()) << part.key();
        }
        std::size_t i = 0;
        for (const Value child : part) {
            if (child.key() != "whole")
                expectPartOf(child, part.isMap() ? whole[child.key()] : whole.item(i++));
        }
    };
    const SnapshotPtr whole = loadText(pod);
    const std::vector<std::string_view> lines = split(pod, "\n");
    const std::string command = "$ oc describe pod web-0 -n shop\n";
    for (const std::string_view line : lines) {
        const auto at = std::size_t(line.data() - pod.data());
        for (const std::string& text : {pod.substr(0, at), pod.substr(at)}) {
            SCOPED_TRACE(text);
            const SnapshotPtr snapshot = loadText(command + text + "\n" + node);
            for (const Object* read : snapshot->clusters().at(0).all(kinds::Pod))
                expectPartOf(read->body(), only(whole, kinds::Pod).body());
            if (contains(text, "  Type     Reason") && contains(text, "no nodes")) {
                EXPECT_EQ(eventsAbout(snapshot->clusters()[0], only(whole, kinds::Pod).ref()).size(), 2U);
            }
        }
    }
}

} // namespace
} // namespace gs::test
