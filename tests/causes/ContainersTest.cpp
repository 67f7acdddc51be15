#include "tests/causes/WorkloadFixtures.h"

namespace gs::test::causes {

namespace {

Yaml podEvent(std::string_view reason, std::string_view message, Duration age = 1min)
{
    return eventAbout("Pod", "web-abc-1", reason, message, age);
}

std::vector<std::string> withLog(const std::vector<Yaml>& objects, std::string_view line)
{
    GatherBuilder gather = gatherOf(objects);
    return alarmTitles(gather.log("shop", "web-abc-1", "main", concat(gather.ago(61s), " ", line, "\n")).snapshot());
}

const char* const killing = "Container main failed liveness probe, will be restarted";
const char* const refusedAt8080 = "Liveness probe failed: dial tcp 10.128.2.7:8080: connect: connection refused";

TEST(CausesContainers, AProbeWithTheWrongProtocolOrPathNeedsNoGracePeriod)
{
    const char* probe
        = "ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080, path: /up, scheme: HTTPS}}";
    const char* plain
        = R"(Readiness probe failed: Get "https://10.128.2.7:8080/up": http: server gave HTTP response to HTTPS client)";
    const Yaml unready = servingPod("web", probe, running(false, 90s));
    EXPECT_THAT(alarmTitles({unready, podEvent("Unhealthy", plain)}),
                ElementsAre(HasSubstr("speaks HTTPS to port 8080")));
    EXPECT_THAT(
        alarmTitles({unready, podEvent("Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 404")}),
        ElementsAre(HasSubstr("asks for /up")));
    EXPECT_THAT(
        alarmTitles({unready, podEvent("Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 503")}),
        IsEmpty());
    EXPECT_THAT(alarmTitles({servingPod("web", probe), podEvent("Unhealthy", plain)}), IsEmpty());
}

TEST(CausesContainers, AnUndeclaredHealthPortIsNotBlamed)
{
    const Yaml refused
        = podEvent("Unhealthy", "Readiness probe failed: dial tcp 10.128.2.7:8081: connect: connection refused");
    const std::string probe = "ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 8081}}";
    EXPECT_THAT(alarmTitles({servingPod("web", probe, running(false, 2min)), refused}),
                ElementsAre(HasSubstr("asks port 8081")));
    for (const char* sign : {", args: ['--health=:8081']", ", livenessProbe: {tcpSocket: {port: 8081}}"})
        EXPECT_THAT(alarmTitles({servingPod("web", probe + sign, running(false, 2min)), refused}), IsEmpty()) << sign;
}

TEST(CausesContainers, TheLogDecidesWhereBothProbesAskAnUndeclaredPort)
{
    const std::vector<Yaml> objects{
        servingPod(
            "web",
            "ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 80}}, livenessProbe: {tcpSocket: {port: 80}}",
            running(false, 2min)),
        podEvent("Unhealthy", "Readiness probe failed: dial tcp 10.128.2.7:80: connect: connection refused")};
    for (const char* line :
         {"Tomcat started on port(s): 8080 (http)", "listening on 0.0.0.0:8080", "Serving HTTP on :8080"})
        EXPECT_THAT(withLog(objects, line), ElementsAre(HasSubstr("asks port 80, but the container's is 8080")))
            << line;
    EXPECT_THAT(withLog(objects, "Tomcat started on port(s): 80 (http)"), IsEmpty());
}

TEST(CausesContainers, AProbeIsTooEarlyOnlyIfItIsWhatEndsTheContainer)
{
    const char* probe
        = "ports: [{containerPort: 8080}], livenessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 5}";
    const auto after = [&](std::string_view status) {
        return alarmTitles(
            {servingPod("web", probe, status), podEvent("Unhealthy", refusedAt8080), podEvent("Killing", killing)});
    };
    EXPECT_THAT(after(crashing("Error", 143, 30s)), ElementsAre(HasSubstr("gives the container only 25 s to start")));
    EXPECT_THAT(after(crashing("Error", 1, 2s)), ElementsAre(HasSubstr("keeps crashing")));
    EXPECT_THAT(after(crashing("Error", 143, 8min)), ElementsAre(HasSubstr("fails its liveness probe")));
    EXPECT_THAT(after(crashing("OOMKilled", 137, 30s)), ElementsAre(HasSubstr("out of memory")));
    EXPECT_THAT(after(running(true, 5min)), IsEmpty());
}

TEST(CausesContainers, AMemoryKillIsSetAgainstTheLimitOfItsOwnContainer)
{
    const Yaml init = pod(
        "shop/web-abc-1",
        concat("phase: Pending, initContainerStatuses: [{name: setup, ", crashing("OOMKilled", 137, 5s), "}]"),
        "initContainers: [{name: setup, args: [-Xmx1g], resources: {limits: {memory: 64Mi}}}], containers: [{name: main}]");
    const SnapshotPtr snapshot = gatherOf({init}).snapshot();
    ASSERT_THAT(alarmTitles(snapshot),
                ElementsAre("Pod shop/web-abc-1 keeps running out of memory at its limit of 64Mi"));
    EXPECT_THAT(causesIn(snapshot)[0].detail.english(), HasSubstr("-Xmx1g"));

    const Yaml sandbox = podEvent("FailedCreatePodSandBox", "container init was OOM-killed (memory limit too low?)");
    const char* limit = "resources: {limits: {memory: 4Mi}}";
    EXPECT_THAT(alarmTitles({servingPod("web", limit, "state: {waiting: {reason: ContainerCreating}}"), sandbox}),
                ElementsAre(HasSubstr("4Mi, is too low")));
    EXPECT_THAT(alarmTitles({servingPod("web", limit), sandbox}), IsEmpty());
}

TEST(CausesContainers, LastWordsNameTheCauseOnlyForAContainerThatFailed)
{
    for (const auto& [line, title] : std::map<std::string, std::string>{
             {"Web server failed to start. Port 8080 was already in use.", "port 8080 is already in use"},
             {"mkdir: cannot create directory '/data/db': Permission denied", "permission on /data/db"},
             {"KeyError: 'QUEUE_URL'", "variable QUEUE_URL is not set"},
             {"java.sql.SQLException: Access denied for user 'shop'@'10.128.2.7' (using password: YES)",
              "password of shop"}}) {
        EXPECT_THAT(withLog({servingPod("web", "", crashing("Error", 1, 2s))}, line), ElementsAre(HasSubstr(title)));
        EXPECT_THAT(withLog({servingPod("web", "")}, line), IsEmpty());
    }
}

TEST(CausesContainers, TheFirstCrashesAreExcusedOnlyIfARestartMayHelp)
{
    const Yaml young = servingPod("web", "", crashing("Error", 1, 1s, 1));
    EXPECT_THAT(withLog({young}, "exec /usr/bin/web: exec format error"), ElementsAre(HasSubstr("another processor")));
    EXPECT_THAT(withLog({young}, "listen tcp :9100: bind: address already in use"), IsEmpty());
}

TEST(CausesContainers, ASidecarThatWantsTheSamePortIsNamed)
{
    const char* port = "ports: [{containerPort: 8080}]";
    for (const char* sidecar :
         {"{name: proxy, ports: [{containerPort: 8080}]}", "{name: proxy, args: ['--listen=:8080']}"}) {
        const Yaml crashes = servingPod("web", port, crashing("Error", 1, 2s), sidecar);
        EXPECT_THAT(alarmTitles({crashes}),
                    ElementsAre("Containers main and proxy of Pod shop/web-abc-1 both want port 8080"));
        EXPECT_THAT(withLog({crashes}, "KeyError: 'QUEUE_URL'"), ElementsAre(HasSubstr("QUEUE_URL")));
        EXPECT_THAT(alarmTitles({servingPod("web", port, running(true, 1h), sidecar)}), IsEmpty());
    }
}

TEST(CausesContainers, AClientThatCannotReachItsDatabaseIsFoldedUnderTheDatabase)
{
    EXPECT_THAT(withLog({servingPod("web", "", crashing("Error", 1, 9s)), service("db", "app: db", "{port: 3306}"),
                         servingPod("db", "", crashing("OOMKilled", 137, 9s))},
                        "com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure"),
                ElementsAre(HasSubstr("shop/db-abc-1 keeps running out of memory")));
    const Yaml refused = workload("Deployment", "db", 1, "",
                                  concat("conditions: [",
                                         condition("ReplicaFailure", "True", 1h, "FailedCreate",
                                                   R"(pods "db-abc-" is forbidden: exceeded quota: budget)"),
                                         "]"));
    EXPECT_THAT(
        withLog({servingPod("web", "", crashing("Error", 1, 9s)), service("db", "app: db", "{port: 3306}"), refused},
                "Communications link failure"),
        ElementsAre(HasSubstr("Deployment shop/db cannot create pods")));
}

TEST(CausesContainers, OnePodsRecoveryDoesNotEndAnothersFault)
{
    const std::string failure
        = "$ oc logs web-0 -n shop\nERROR java.sql.SQLException: Access denied for user 'shop'@'10.128.2.7' (using password: YES)\n";
    const std::string recovery = "INFO HikariPool-1 - Start completed.\n";
    EXPECT_THAT(alarmTitles(loadText(failure + recovery)), IsEmpty());
    EXPECT_THAT(alarmTitles(loadText(failure + "$ oc logs cart-0 -n shop\n" + recovery)),
                ElementsAre(HasSubstr("web-0")));
}

TEST(CausesContainers, ACronJobIsAnAlarmWhileItsRunsKeepFailing)
{
    const Yaml first = job("report-1", "Failed", 2h, "report");
    const Yaml second = job("report-2", "Failed", 1h, "report");
    EXPECT_THAT(alarmTitles({first}), IsEmpty());
    EXPECT_THAT(alarmTitles({first, second}), ElementsAre("Job shop/report-2 has failed"));
    EXPECT_THAT(alarmTitles({first, second, job("report-3", "Complete", 5min, "report")}), IsEmpty());

    const Yaml run = object(
        "v1", "Pod", "shop/web-abc-1",
        concat(
            "status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 3, finishedAt: ",
            ago(1min), "}}}]}"),
        "ownerReferences: [{apiVersion: batch/v1, kind: Job, name: import}]");
    EXPECT_THAT(alarmTitles({job("import", "Failed", 1min), run}), ElementsAre(HasSubstr("exit code 3")));
    EXPECT_THAT(withLog({job("import", "Failed", 1min), run}, "KeyError: 'QUEUE_URL'"),
                ElementsAre(HasSubstr("QUEUE_URL")));
}

TEST(CausesContainers, ADescriptionGivesTheSameCause)
{
    EXPECT_THAT(
        alarmTitles(loadText(R"(Name:             web-6f89c9cf5c-kw8j6
Namespace:        shop
Node:             worker-0/192.0.2.4
Status:           Running
Containers:
  main:
    Image:          images.example.com/shop/web:2
    Port:           8080/TCP
    State:          Running
      Started:      Tue, 10 Mar 2026 11:59:00 +0000
    Ready:          False
    Restart Count:  0
    Liveness:       tcp-socket :8080 delay=0s timeout=1s period=10s #success=1 #failure=3
    Readiness:      http-get http://:80/ delay=0s timeout=1s period=10s #success=1 #failure=3
Events:
  Type     Reason     Age               From     Message
  ----     ------     ----              ----     -------
  Warning  Unhealthy  2s (x4 over 40s)  kubelet  Readiness probe failed: Get "http://10.128.2.7:80/": dial tcp 10.128.2.7:80: connect: connection refused
)")),
        ElementsAre("The readiness probe of Pod shop/web-6f89c9cf5c-kw8j6 asks port 80, but the container's is 8080"));
}

} // namespace

} // namespace gs::test::causes
