#include "core/cluster/OAuthLogin.h"
#include "core/cluster/Recorder.h"
#include "core/model/Kinds.h"
#include "tests/live/MockServer.h"

namespace gs::test {
namespace {

using testing::AllOf;
using Reply = std::optional<MockReply>;
using enum MockReply::Ending;

std::string pod(const std::string& name, int version,
                const std::string& containerStatus = R"("state": {"running": {}})")
{
    return concat(R"({"metadata": {"namespace": "openshift-cluster-version", "name": ")", name, R"(", "uid": ")", name,
                  R"(", "resourceVersion": ")", std::to_string(version),
                  R"("}, "status": {"containerStatuses": [{"name": "cluster-version-operator", )", containerStatus,
                  "}]}}");
}

MockReply listOf(const std::string& items, int version, const std::string& next = {})
{
    return {.body = concat(R"({"metadata": {"resourceVersion": ")", std::to_string(version), R"(", "continue": ")",
                           next, R"("}, "items": [)", items, "]}")};
}

std::string event(const std::string& type, const std::string& object)
{
    return concat(R"({"type": ")", type, R"(", "object": )", object, "}\n");
}

std::string logFile(const std::string& folder, const std::string& pod, const char* name = "current.log")
{
    const std::string path = concat(folder, "/namespaces/openshift-cluster-version/pods/", pod,
                                    "/cluster-version-operator/cluster-version-operator/logs/", name);
    return std::filesystem::exists(path) ? readFile(path) : "";
}

const std::string cvoPods = "/api/v1/namespaces/openshift-cluster-version/pods";

TEST(LiveFaults, WrongUsageTouchesNothing)
{
    const MockServer server;
    const std::string used = scratchFolder();
    writeFile(used + "/mine.txt", "mine");
    EXPECT_THAT(gatherscope({"collect"}).err, HasSubstr("needs --output"));
    EXPECT_THAT(collectWith(server.kubeconfig(), {"--watch", "soon"}).err, HasSubstr("--watch takes a number"));
    EXPECT_THAT(collectWith(server.kubeconfig(), {"--output", used}).err, HasSubstr("not an empty folder"));
    EXPECT_THAT(server.requests(), IsEmpty());
    EXPECT_THAT(collectWith(server.kubeconfig(), {"--output", used + "/mine.txt/below"}).err,
                HasSubstr("cannot be written"));
    EXPECT_EQ(everythingIn(used), "mine");
}

TEST(LiveFaults, ServersThatRefuseHangOrTalkNonsenseAreNamed)
{
    const Collected refused = collectWith(writeKubeconfig("https://127.0.0.1:" + std::to_string(freePort()), ""));
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("was refused"));
    const auto errorFrom = [](const MockReply& reply, const char* patience = "180") {
        const MockServer server([&](MockRequest&) { return reply; });
        return collectWith(server.kubeconfig(), {"--request-timeout", patience}).err;
    };
    EXPECT_THAT(errorFrom({.ending = NeverStarts}, "0.3"), HasSubstr("did not answer within 300 ms"));
    EXPECT_THAT(errorFrom({.body = "{", .ending = StaysOpen}, "0.3"), HasSubstr("did not answer within"));
    EXPECT_THAT(errorFrom({.body = "{", .ending = Cut}), HasSubstr("before its reply was complete"));
    EXPECT_THAT(errorFrom({.body = "<html>"}), HasSubstr("not the JSON of a Kubernetes API"));
    EXPECT_THAT(errorFrom({502, "<html>"}), HasSubstr("HTTP status 502"));
    EXPECT_THAT(errorFrom({403, concat(R"({"message": "bad )", MockServer::token, "\"}")}),
                HasSubstr("403: bad [hidden]"));
}

TEST(LiveFaults, TheTokenGoesNeitherThroughARedirectNorToAnUnknownCertificate)
{
    const MockServer elsewhere;
    const MockServer server(
        [&](MockRequest&) { return MockReply{307, "", concat("Location: ", elsewhere.url(), "/apis")}; });
    EXPECT_THAT(collectWith(server.kubeconfig()).err, HasSubstr("Redirects are not followed"));
    EXPECT_THAT(collectWith(writeKubeconfig(elsewhere.url(), "token: t", "")).err, HasSubstr("is not trusted"));
    EXPECT_THAT(elsewhere.requests(), IsEmpty());
}

TEST(LiveFaults, AListWaitsWhenToldRepeatsACutPageAndStartsOverWhenItExpires)
{
    const std::vector<MockReply> script{{429, "", "Retry-After: 1"},
                                        listOf(pod("stale", 1), 1, "a"),
                                        {410},
                                        listOf(pod("one", 2), 3, "b"),
                                        listOf("", 3, "c"),
                                        {.body = "{", .ending = Cut},
                                        listOf(pod("two", 3), 3)};
    std::vector<std::chrono::steady_clock::time_point> times;
    const MockServer server([&](MockRequest&) {
        times.push_back(std::chrono::steady_clock::now());
        return script.at(times.size() - 1);
    });
    std::vector<std::string> names;
    const auto version = live::ApiClient(connectionFor(server.kubeconfig()), {})
                             .list({"", "v1", "Pod", "pods", true}, "", [&](Value items, bool first) {
                                 names.resize(first ? 0 : names.size());
                                 for (const Value item : items)
                                     names.push_back(item.at("metadata.name").string());
                             });
    EXPECT_EQ(version.value(), "3");
    EXPECT_THAT(names, ElementsAre("one", "two"));
    EXPECT_EQ(server.requests().back().parameters["continue"], "c");
    EXPECT_GE(times[1] - times[0], 1s);
}

TEST(LiveFaults, LogsAreCollectedAndOneThatFailsIsNoted)
{
    const MockServer server([](MockRequest& request) -> Reply {
        if (request.path == cvoPods)
            return listOf(
                concat(pod("a", 1, R"("state": {"running": {}}, "lastState": {"terminated": {}})"), ",", pod("b", 2)),
                2);
        if (request.path == cvoPods + "/a/log")
            return MockReply{.body = request.parameters.contains("previous") ? "before\n" : "now\n"};
        return request.path == cvoPods + "/b/log" ? Reply({500, R"({"message": "no route to the kubelet"})"})
                                                  : std::nullopt;
    });
    const Collected run = collectWith(server.kubeconfig(), {"-n", "openshift-cluster-version"});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(logFile(run.folder, "a"), "now\n");
    EXPECT_EQ(logFile(run.folder, "a", "previous.log"), "before\n");
    EXPECT_THAT(problemsOf(*load({run.folder})),
                AllOf(HasSubstr("openshift-cluster-version/b"), HasSubstr("no route to the kubelet")));
    EXPECT_EQ(logFile(collectWith(server.kubeconfig(), {"-n", "openshift-cluster-version", "--no-logs"}).folder, "a"),
              "");
}

TEST(LiveFaults, LogsComeFromAKubeletWithABadCertificate)
{
    const std::string line = "2026-03-10T12:00:01Z now\n";
    const MockServer server([&](MockRequest& request) -> Reply {
        if (request.path.ends_with("/pods") && !request.parameters.contains("watch"))
            return listOf(concat(pod("bad", 1), ",", pod("good", 2)), 2);
        if (!request.path.ends_with("/log"))
            return std::nullopt;
        const bool unverified = request.parameters["insecureSkipTLSVerifyBackend"] == "true";
        EXPECT_FALSE(unverified && contains(request.path, "/good/"));
        if (contains(request.path, "/bad/") && !unverified)
            return MockReply{500, R"({"message": "x509: certificate has expired or is not yet valid"})"};
        return MockReply{.body = line};
    });
    const std::string note = "Logs of openshift-cluster-version/bad came only when";
    const Collected run = collectWith(server.kubeconfig(), {"-n", "openshift-cluster-version"});
    EXPECT_THAT(run.err, HasSubstr(note));
    EXPECT_EQ(logFile(run.folder, "bad", "current.insecure.log"), line);
    EXPECT_EQ(load({run.folder})->clusters().at(0).logs().size(), 2U);

    const std::string folder = scratchFolder();
    const auto recorder = startRecording(connectionFor(server.kubeconfig()), folder);
    ASSERT_TRUE(eventually([&] { return logFile(folder, "bad") == line; }));
    recorder->finish();
    EXPECT_THAT(problemsOf(*load({folder})), HasSubstr(note));
}

TEST(LiveFaults, CollectingNothingFails)
{
    const MockServer server([](MockRequest& request) {
        return request.path == "/apis" || request.path == "/api/v1" ? std::nullopt : Reply(MockReply{403});
    });
    for (const auto& options : std::vector<std::vector<std::string>>{{}, {"--watch", "0.1"}}) {
        const Collected run = collectWith(server.kubeconfig(), options);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, AllOf(HasSubstr("forbidden"), HasSubstr("Nothing was collected")));
    }
}

TEST(LiveFaults, APluginsPromptShowsWhileItWaits)
{
    const MockServer server;
    const std::string entered = scratchFolder() + "/entered";
    const std::string prompt
        = concat("Open https://login.example.test/?state=", std::string(40, 's'), " and enter WDJB-MJHT");
    const std::string script
        = writeFile(scratchFolder() + "/login.sh",
                    concat("printf 'old token sha256~hush\\n", prompt, "' >&2; until [ -e ", entered,
                           R"( ]; do sleep 0.05; done; echo '{"status": {"token": "t"}}')"));
    QProcess collect;
    startChild(collect, QCoreApplication::applicationDirPath().toStdString() + "/gatherscope",
               {"collect", "--allow-exec", "--output", scratchFolder(), "--kubeconfig",
                writeKubeconfig(server.url(), concat("exec: {command: sh, args: [", script, "]}"))});
    std::string shown;
    EXPECT_TRUE(eventually([&] {
        collect.waitForFinished(10);
        return (shown += collect.readAllStandardError().toStdString()).ends_with("WDJB-MJHT");
    }));
    EXPECT_EQ(shown, "old token [hidden]\n" + prompt);
    writeFile(entered, "");
    collect.waitForFinished(-1);
    EXPECT_THAT(server.requests(), Not(IsEmpty()));
}

TEST(LiveFaults, ARestoreIsSeenAlsoWhenTheNewHistoryIsAhead)
{
    const auto state = [](int version) { return pod("p", version, R"("state": {})"); };
    // Either the new history has overtaken ours, or the restore has raised the revision and dropped the past.
    for (const bool raised : {false, true}) {
        bool restored = false;
        const MockServer server([&](MockRequest& request) -> Reply {
            if (request.path != "/api/v1/pods")
                return std::nullopt;
            const std::string from = request.parameters["resourceVersion"];
            if (!restored && from.empty())
                return listOf(state(5), 5);
            if (!std::exchange(restored, true))
                return MockReply{.body = event("MODIFIED", state(20)), .ending = Cut};
            if (raised && from == "20")
                return MockReply{410};
            if (request.parameters.contains("watch"))
                return MockReply{.ending = StaysOpen};
            return listOf(state(8), from.empty() ? 30 : 20);
        });
        const std::string folder = scratchFolder();
        const auto recorder = startRecording(connectionFor(server.kubeconfig()), folder);
        ASSERT_TRUE(eventually([&] { return recorder->status().gaps == 1; }));
        recorder->finish();
        const SnapshotPtr snapshot = load({folder});
        EXPECT_THAT(problemsOf(*snapshot), HasSubstr("gone back to an earlier state"));
        const Object& shown = *snapshot->clusters().at(0).all(kinds::Pod).at(0);
        EXPECT_EQ(snapshot->parse(shown.latest())->root().at("metadata.resourceVersion").text(), "8");
    }
}

TEST(LiveFaults, AStoppedCollectionIsMarkedAsPartial)
{
    std::stop_source stop;
    const MockServer server([&](MockRequest& request) {
        return request.path == cvoPods && stop.request_stop() ? Reply({.ending = NeverStarts}) : std::nullopt;
    });
    const std::string folder = scratchFolder();
    const auto collection = live::collectCluster(connectionFor(server.kubeconfig()),
                                                 {folder, {"openshift-cluster-version"}}, {stop.get_token()});
    EXPECT_EQ(collection.error().fault, live::Fault::Stopped);
    EXPECT_THAT(problemsOf(*load({folder})), HasSubstr("did not finish"));
}

TEST(LiveFaults, AWatchResumesAfterACutWithNothingLostOrRepeated)
{
    const auto change = [](int version) { return event("MODIFIED", pod("p", version, R"("state": {})")); };
    std::map<std::string, MockReply> script{
        {"1", {.body = change(2) + change(3).substr(0, 40), .ending = Cut}},
        {"2", {.body = change(2) + change(3) + event("BOOKMARK", R"({"metadata": {"resourceVersion": "7"}})")}},
        {"7", {.body = change(8), .ending = StaysOpen}}};
    const MockServer server([&](MockRequest& request) {
        if (request.parameters["limit"] == "1")
            return Reply(listOf("", 8));
        return request.parameters.contains("watch") ? Reply(script[request.parameters["resourceVersion"]])
                                                    : std::nullopt;
    });
    const std::string folder = scratchFolder();
    const auto recorder = startRecording(connectionFor(server.kubeconfig()), folder);
    ASSERT_TRUE(eventually([&] { return contains(everythingIn(folder), R"("resourceVersion":"8")"); }));
    recorder->finish();
    const SnapshotPtr snapshot = load({folder});
    std::vector<std::int64_t> versions;
    for (const ObjectVersion* version : snapshot->clusters().at(0).all(kinds::Pod).at(0)->versions())
        versions.push_back(*version->resourceVersion);
    EXPECT_THAT(versions, ElementsAre(2, 3, 8));
    EXPECT_EQ(recorder->status().gaps, 0U);
}

TEST(LiveFaults, TheOperatorsLogIsFollowedThroughACutARestartAndANewPod)
{
    const std::string one = "2026-03-10T12:00:01.1Z one\n";
    const std::string two = "2026-03-10T12:00:01.5Z two\n";
    const std::string twin = "2026-03-10T12:00:01.5Z twin\n";
    const std::string last = "2026-03-10T12:00:02Z last words\n";
    const std::string reborn = "2026-03-10T12:00:09Z reborn\n";
    enum { First, Resumed, Died, Read, Replaced } stage = First;
    const MockServer server([&](MockRequest& request) -> Reply {
        const auto step = [&](auto next, MockReply reply) {
            stage = next;
            return reply;
        };
        if (request.path == "/api/v1/pods" && !request.parameters.contains("watch"))
            return listOf(pod("old", 1), 1);
        if (request.path == "/api/v1/pods" && stage == Read)
            return step(Replaced,
                        {.body = event("DELETED", pod("old", 3)) + event("ADDED", pod("new", 4)), .ending = StaysOpen});
        if (request.path == "/api/v1/pods")
            return MockReply();
        if (request.path == cvoPods + "/new/log")
            return MockReply{.body = request.parameters.contains("follow") ? "2026-03-10T12:01:00Z successor\n" : "",
                             .ending = request.parameters.contains("follow") ? StaysOpen : Proper};
        if (request.path != cvoPods + "/old/log")
            return std::nullopt;
        if (request.parameters.contains("previous"))
            return stage == Died ? MockReply{.body = one + two + twin + last} : MockReply{400};
        if (stage == First)
            return step(Resumed, {.body = one + two + twin.substr(0, 25), .ending = Cut});
        if (stage == Resumed && request.parameters["sinceTime"] == "2026-03-10T12:00:01Z")
            return step(Died, {.body = one + two + twin, .ending = Cut});
        return stage == Replaced ? MockReply{404} : step(Read, {.body = reborn});
    });
    const std::string folder = scratchFolder();
    const auto recorder = startRecording(connectionFor(server.kubeconfig()), folder);
    ASSERT_TRUE(eventually([&] { return contains(logFile(folder, "new"), "successor"); }));
    recorder->finish();
    EXPECT_EQ(logFile(folder, "old"), one + two + twin + last + reborn);
    EXPECT_EQ(load({folder})->clusters().at(0).logs().size(), 2U);
    EXPECT_EQ(recorder->status().gaps, 0U);
}

TEST(LiveFaults, StoppingWhileBehindLeavesAGap)
{
    std::atomic<int> watches = 0;
    const MockServer server([&](MockRequest& request) -> Reply {
        if (request.parameters.contains("watch"))
            return ++watches == 1 ? MockReply() : MockReply{429, "", "Retry-After: 1"};
        if (request.path == cvoPods + "/long/log")
            return MockReply{.body = "2026-03-10T12:00:01Z the first of many\n", .ending = StaysOpen};
        return request.path == "/api/v1/pods" ? Reply(listOf(pod("long", 1), 1)) : std::nullopt;
    });
    const std::string folder = scratchFolder();
    const auto recorder = startRecording(connectionFor(server.kubeconfig()), folder);
    ASSERT_TRUE(eventually([&] { return watches >= 5 && !logFile(folder, "long").empty(); }));
    recorder->finish();
    EXPECT_EQ(recorder->status().gaps, 2U);
    EXPECT_THAT(problemsOf(*load({folder})), HasSubstr("missing for: Pod, openshift-cluster-version/long (log)."));
}

TEST(LiveFaults, AnUntrustedCertificateHoldsARecordingUpUntilItIsAccepted)
{
    const MockServer server(
        [](MockRequest& request) { return request.parameters.contains("watch") ? Reply(MockReply()) : std::nullopt; });
    const live::ConnectionPtr connection = connectionFor(server.kubeconfig());
    const auto recorder = startRecording(connection, scratchFolder());
    live::Profile profile = connection->profile();
    profile.endpoint.authorityPem = readFile(TestCertificates::get().otherAuthority.certificate);
    connection->replaceProfile(profile);
    ASSERT_TRUE(eventually([&] { return recorder->status().state == live::RecorderState::NeedsLogin; }));
    EXPECT_THAT(recorder->status().cause.english(), HasSubstr("SHA-256 fingerprint"));
    profile.endpoint.acceptedCertificates = {live::ApiClient(connection, {}).get("/apis").error().fingerprint};
    connection->replaceProfile(profile);
    EXPECT_TRUE(eventually([&] { return recorder->status().state == live::RecorderState::Watching; }));
}

TEST(LiveFaults, NamespacesThatCouldNotBeListedAtFirstAreMissed)
{
    bool failed = false;
    const MockServer server([&](MockRequest& request) {
        return request.path == "/api/v1/namespaces" && !std::exchange(failed, true) ? Reply(MockReply{500})
                                                                                    : std::nullopt;
    });
    EXPECT_THAT(collectWith(server.kubeconfig()).err, HasSubstr("because namespaces could not be listed"));
}

TEST(LiveFaults, TheCommandEndsWhenItsTokenExpiresDuringAWatch)
{
    const MockServer server([](MockRequest& request) {
        return request.parameters.contains("watch") ? Reply(MockReply{401}) : std::nullopt;
    });
    const Collected run = collectWith(server.kubeconfig(), {"--watch", "1h"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("ended early"), HasSubstr("Log in again")));
    EXPECT_THAT(problemsOf(*load({run.folder})), HasSubstr("has a gap"));
}

live::OAuthLogin loginAt(const MockServer& server)
{
    return {connectionFor(server.kubeconfig())->profile().endpoint, {}};
}

TEST(LiveOAuth, APasswordGivesAToken)
{
    const MockServer server(mockOAuth());
    EXPECT_EQ(loginAt(server).withPassword("alice", "wonderland").value(), MockServer::token);
    for (const MockRequest& request : server.requests())
        EXPECT_EQ(request.method, request.path == "/oauth/token" ? "POST" : "GET");
    EXPECT_THAT(loginAt(server).withPassword("alice", "oops").error().message.english(),
                HasSubstr("password is wrong"));
}

TEST(LiveOAuth, ClosedRoutesAreNamedAndThePasswordStaysWithItsHost)
{
    const auto errorFrom = [](const MockReply& reply) {
        const MockServer server([&, oauth = mockOAuth()](MockRequest& request) {
            return request.path == "/oauth/authorize" ? reply : oauth(request);
        });
        return loginAt(server).withPassword("alice", "wonderland").error().message.english();
    };
    const MockServer elsewhere;
    EXPECT_THAT(errorFrom({401}), HasSubstr("does not offer login with a password"));
    EXPECT_THAT(errorFrom({302, "", "Location: /oauth/authorize"}), HasSubstr("loop"));
    EXPECT_THAT(errorFrom({302, "", "Location: /x?error=access_denied&error_description=not+you"}),
                HasSubstr("refused the login: not you"));
    EXPECT_THAT(errorFrom({302, "", "Location: " + elsewhere.url()}), HasSubstr("another host"));
    EXPECT_THAT(elsewhere.requests(), IsEmpty());
    EXPECT_THAT(loginAt(elsewhere).withPassword("a", "b").error().message.english(),
                HasSubstr("has no OpenShift OAuth server"));
}

TEST(LiveOAuth, TheBrowserGivesAToken)
{
    const MockServer server(mockOAuth());
    std::jthread browser;
    EXPECT_EQ(loginAt(server).withBrowser([&](const std::string& url) { browser = browseTo(url); }).value(),
              MockServer::token);
}

} // namespace
} // namespace gs::test
