#include "core/model/Kinds.h"
#include "tests/live/ApiServer.h"
#include "tests/live/MockServer.h"

namespace gs::test {
namespace {

using testing::AllOf;

class LiveCollect : public testing::Test {
protected:
    void SetUp() override { REQUIRE_API_SERVER(); }

    static ApiServer& server() { return ApiServer::shared(); }

    /// "ok", or why a request that needs rights failed.
    static std::string tryLogin(const std::string& user, std::optional<std::string> cluster = {})
    {
        live::ApiClient client(connectionFor(writeKubeconfig(server().url(), user, std::move(cluster))), {});
        const auto answer = client.get("/api/v1/nodes");
        return answer ? "ok" : answer.error().message.english();
    }

    const TestCertificates& certificates = TestCertificates::get();
    const std::string token = concat("token: ", ApiServer::readerToken);
    const std::string trusted = "certificate-authority: " + certificates.authority.certificate;
};

std::set<std::string> findingsIn(const Snapshot& snapshot)
{
    std::set<std::string> found;
    for (const Finding* finding : snapshot.clusters().at(0).derived<Diagnosis>().flattened())
        found.insert(
            concat(finding->rule, " ", finding->subject.display(), " ", std::to_string(int(finding->severity))));
    return found;
}

TEST_F(LiveCollect, WritesAGatherWithoutSecretsOrTheCustomersWorkloads)
{
    // More than one page of them, with text that YAML finds awkward.
    for (int i = 0; i < 45; ++i)
        server().create("/api/v1/namespaces/operators/configmaps",
                        concat("{metadata: {name: m", std::to_string(i), R"(}, data: {z: "no\n\n"}})"));
    const Collected run = collectWith(server().kubeconfig());
    ASSERT_EQ(run.status, 0) << run.err;
    for (const char* file :
         {"timestamp", "cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml",
          "cluster-scoped-resources/rbac.authorization.k8s.io/clusterroles/system:discovery.yaml",
          "namespaces/openshift-console/openshift-console.yaml", "namespaces/openshift-console/core/pods.yaml",
          "namespaces/openshift-console/pods/web/web.yaml",
          "namespaces/operators/operators.coreos.com/subscriptions/widgets.yaml"})
        EXPECT_TRUE(std::filesystem::exists(concat(run.folder, "/", file))) << file;

    const SnapshotPtr snapshot = load({run.folder});
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_EQ(cluster.id(), "11111111-2222-4333-8444-555555555555");
    EXPECT_TRUE(cluster.capturedAt());
    const Objects maps = cluster.all(kinds::ConfigMap, "operators");
    EXPECT_EQ(maps.size(), 45U);
    for (const Object* map : maps)
        EXPECT_EQ(map->body().at("data.z").text(), "no\n\n");
    EXPECT_TRUE(cluster.listed(kinds::OperatorGroup));
    EXPECT_TRUE(cluster.listed(kinds::Subscription));
    EXPECT_EQ(cluster.coverage(kinds::Pod, "shop"), Coverage::NotCollected);
    EXPECT_EQ(snapshot->problems().size(), 1U);
    EXPECT_THAT(problemsOf(*snapshot), AllOf(HasSubstr("does not serve"), HasSubstr("MachineConfigPool")));
    const std::string everything = everythingIn(run.folder);
    EXPECT_TRUE(contains(everything, "embedded"));
    EXPECT_FALSE(contains(everything, ApiServer::secretValue));
    EXPECT_FALSE(contains(everything, ApiServer::readerToken));

    for (const std::vector<std::string>& options : {std::vector<std::string>{"-n", "shop"}, {"-A"}})
        EXPECT_TRUE(load({collectWith(server().kubeconfig(), options).folder})
                        ->clusters()
                        .at(0)
                        .find(kinds::Pod, "shop", "web"));
}

TEST_F(LiveCollect, OnlyEverReads)
{
    const Collected run = collectWith(server().kubeconfig(), {"--watch", "0.2"});
    ASSERT_EQ(run.status, 0) << run.err;
    const std::multiset<std::string> verbs = server().auditedVerbs();
    EXPECT_THAT(std::set(verbs.begin(), verbs.end()), ElementsAre("get", "list", "watch"));
    const std::string log = server().auditLog();
    for (const std::string_view line : split(log, "\n"))
        EXPECT_FALSE(contains(line, "gatherscope/") && contains(line, "/secrets")) << line;
}

TEST_F(LiveCollect, GivesTheSameFindingsAsInspect)
{
    if (clusterTool("oc").empty())
        GTEST_SKIP() << "oc is needed; see packaging/dev/cluster-tools.sh";
    const std::string inspected = scratchFolder();
    for (std::vector<std::string> what : {std::vector<std::string>{"clusterversions,clusteroperators,nodes"},
                                          {"ns/operators"},
                                          {"-A", "clusterserviceversions,subscriptions,installplans,operatorgroups"}}) {
        what.insert(what.begin(), {"adm", "inspect", "--kubeconfig", server().kubeconfig(), "--dest-dir", inspected});
        // It fails over the logs of pods that have no node, and writes all the rest.
        runProgram(clusterTool("oc"), what);
    }
    const std::set<std::string> expected = findingsIn(*load({inspected}));
    EXPECT_THAT(expected, Contains(HasSubstr("Pod openshift-console/web")));
    EXPECT_EQ(findingsIn(*load({collectWith(server().kubeconfig()).folder})), expected);
}

TEST_F(LiveCollect, AUserWithFewRightsGetsAPartialCaseThatSaysSo)
{
    const Collected run = collectWith(server().kubeconfig(ApiServer::limitedToken, "shop"));
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("forbidden"));
    EXPECT_LE(std::ranges::count(run.err, '\n'), 8) << run.err;
    const SnapshotPtr snapshot = load({run.folder});
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_TRUE(cluster.find(kinds::Pod, "shop", "web"));
    EXPECT_EQ(cluster.coverage(kinds::Node), Coverage::NotCollected);
    EXPECT_EQ(cluster.coverage(kinds::Deployment, "shop"), Coverage::NotCollected);
    EXPECT_THAT(problemsOf(*snapshot),
                AllOf(HasSubstr("nodes"), HasSubstr("forbidden"), HasSubstr("the case is partial")));
}

TEST_F(LiveCollect, LogsInWithEachKindOfCredential)
{
    const std::string traditionalKey = scratchFolder() + "/ec.pem";
    runProgram("openssl", {"ec", "-in", certificates.ecClient.key, "-out", traditionalKey});
    for (const KeyPair& pair :
         {certificates.rsaClient, certificates.ecClient, KeyPair{certificates.ecClient.certificate, traditionalKey}})
        EXPECT_EQ(tryLogin(concat("client-certificate: ", pair.certificate, ", client-key: ", pair.key)), "ok")
            << pair.key;
    EXPECT_EQ(tryLogin("tokenFile: " + writeFile(scratchFolder() + "/token", concat(ApiServer::readerToken, "\n"))),
              "ok");
    EXPECT_THAT(tryLogin(token + ", as: limited"), HasSubstr("User \"limited\" cannot list"));
    EXPECT_THAT(tryLogin("client-certificate: " + certificates.ecClient.certificate),
                HasSubstr("client key is missing"));
}

TEST_F(LiveCollect, HonoursTheServerNameAndTheProxy)
{
    EXPECT_EQ(tryLogin(token, trusted + ", tls-server-name: api.example.test"), "ok");
    EXPECT_THAT(tryLogin(token, trusted + ", tls-server-name: wrong.example.test"),
                HasSubstr("host name did not match"));
    EXPECT_EQ(tryLogin(token, "insecure-skip-tls-verify: true"), "ok");

    const MockServer proxy({}, MockServer::Role::Proxy);
    EXPECT_EQ(tryLogin(token, concat(trusted, ", proxy-url: '", proxy.url(), "'")), "ok");
    EXPECT_EQ(proxy.requests().at(0).method, "CONNECT");
    EXPECT_THAT(
        tryLogin(token, concat(trusted, ", proxy-url: 'http://me:hush@127.0.0.1:", std::to_string(freePort()), "'")),
        AllOf(HasSubstr("Proxy connection refused"), Not(HasSubstr("hush"))));
}

TEST_F(LiveCollect, RunsAPluginOnlyWhenAllowedAndAgainWhenItsTokenIsRefused)
{
    const std::string runs = scratchFolder() + "/runs";
    const std::string script = writeFile(scratchFolder() + "/login.sh", R"sh(
[ -e "$RUNS" ] || TOKEN=stale
echo "$KUBERNETES_EXEC_INFO" >> "$RUNS"
echo "{\"kind\": \"ExecCredential\", \"status\": {\"token\": \"$TOKEN\"}}")sh");
    const std::string kubeconfig
        = writeKubeconfig(server().url(),
                          concat("exec: {apiVersion: client.authentication.k8s.io/v1, command: sh, args: [", script,
                                 "], provideClusterInfo: true,", " env: [{name: RUNS, value: ", runs,
                                 "}, {name: TOKEN, value: ", ApiServer::readerToken, "}]}"));

    const Collected refused = collectWith(kubeconfig);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err,
                AllOf(HasSubstr("sh " + script), HasSubstr("--allow-exec"), Not(HasSubstr(ApiServer::readerToken))));
    EXPECT_FALSE(live::ApiClient(connectionFor(kubeconfig), {}).get("/apis"));
    EXPECT_FALSE(std::filesystem::exists(runs));

    const Collected allowed = collectWith(kubeconfig, {"--allow-exec"});
    EXPECT_EQ(allowed.status, 0) << allowed.err;
    EXPECT_EQ(std::ranges::count(readFile(runs), '\n'), 2);
    EXPECT_THAT(readFile(runs), HasSubstr(server().url()));

    const auto errorOf = [](const std::string& exec) {
        return collectWith(writeKubeconfig(server().url(), exec), {"--allow-exec"}).err;
    };
    EXPECT_THAT(errorOf("exec: {command: ./absent, installHint: Get it from IT.}"),
                HasSubstr("cannot be started. Get it from IT."));
    EXPECT_THAT(errorOf("exec: {command: sh, args: [-c, 'echo no session sha256~hush >&2; exit 3']}"),
                HasSubstr("status 3: no session [hidden]"));
}

TEST_F(LiveCollect, AWrongAuthorityShowsTheFingerprintWhichCanThenBeTrusted)
{
    const std::string kubeconfig
        = writeKubeconfig(server().url(), token, "certificate-authority: " + certificates.otherAuthority.certificate);
    const Output digest
        = runProgram("openssl", {"x509", "-noout", "-fingerprint", "-sha256", "-in", certificates.server.certificate});
    const std::string fingerprint(trimmed(after(digest.out, "=")));
    const Collected run = collectWith(kubeconfig);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("is not trusted"), HasSubstr(fingerprint)));
    EXPECT_FALSE(std::filesystem::exists(run.folder));
    EXPECT_EQ(collectWith(kubeconfig, {"--trust-certificate", "00" + fingerprint}).status, 2);
    EXPECT_EQ(collectWith(kubeconfig, {"--trust-certificate", lowerCase(fingerprint)}).status, 0);
}

TEST_F(LiveCollect, AnExpiredTokenIsNamedButNotShown)
{
    const Collected run = collectWith(server().kubeconfig("sha256~expired-9876"));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("401"), HasSubstr("has expired"), Not(HasSubstr("9876"))));
}

} // namespace
} // namespace gs::test
