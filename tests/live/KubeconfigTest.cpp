#include "core/cluster/Kubeconfig.h"

#include "core/cluster/GatherFolder.h"
#include "core/cluster/Proxy.h"
#include "core/cluster/Storable.h"
#include "core/document/DocumentText.h"
#include "tests/live/LiveSupport.h"

namespace gs::test {
namespace {

using live::Kubeconfig;

std::string errorFor(const std::string& path, const std::string& context = {})
{
    const auto profile
        = Kubeconfig::load(path).and_then([&](const Kubeconfig& config) { return config.profile(context); });
    return profile ? "no error" : profile.error().english();
}

TEST(LiveKubeconfig, TheFirstFileWinsWholeEntriesAndPathsAreRelativeToTheirFile)
{
    const std::string first = writeFile(scratchFolder() + "/config", R"(
clusters: [{name: c, cluster: {server: "first.example.test:6443/prefix/"}}]
contexts: [{name: a, context: {cluster: c, user: u, namespace: shop}}])");
    const std::string folder = scratchFolder();
    const std::string second = writeFile(folder + "/config", R"({"current-context": "a",
"clusters": [{"name": "c", "cluster": {"server": "https://second.example.test", "tls-server-name": "other"}}],
"users": [{"name": "u", "user": {"client-certificate": "certs/me.pem", "client-key-data": "a2V5", "tokenFile": "token", "as": "bob"}}],
"contexts": [{"name": "b", "context": {"cluster": "c"}}]})");
    writeFile(folder + "/certs/me.pem", "certificate");
    qputenv("KUBECONFIG", concat(first, ":", folder, "/missing::", second).c_str());
    const auto config = Kubeconfig::load();
    qunsetenv("KUBECONFIG");

    ASSERT_TRUE(config);
    EXPECT_THAT(config->contextNames(), ElementsAre("a", "b"));
    const live::Profile profile = config->profile().value();
    EXPECT_EQ(profile.endpoint.url, "https://first.example.test:6443/prefix");
    EXPECT_EQ(profile.endpoint.tlsServerName, "");
    EXPECT_EQ(profile.credentials.certificatePem, "certificate");
    EXPECT_EQ(profile.credentials.keyPem, "key");
    EXPECT_EQ(profile.tokenFile, folder + "/token");
    EXPECT_EQ(profile.ns, "shop");
    EXPECT_EQ(profile.impersonation, (live::Headers{{"Impersonate-User", "bob"}}));
}

TEST(LiveKubeconfig, EachMistakeIsNamed)
{
    const std::string server = "https://api.example.test";
    EXPECT_THAT(errorFor(""), HasSubstr("There is no kubeconfig at"));
    EXPECT_THAT(errorFor(scratchFolder() + "/none"), HasSubstr("none cannot be read"));
    EXPECT_THAT(errorFor(scratchFolder()), HasSubstr("cannot be read"));
    EXPECT_THAT(errorFor(writeFile(scratchFolder() + "/c", "")), HasSubstr("has no contexts"));
    EXPECT_THAT(errorFor(writeFile(scratchFolder() + "/c", "users: [{token: hush")),
                AllOf(HasSubstr("is not a kubeconfig"), Not(HasSubstr("hush"))));
    EXPECT_THAT(errorFor(writeKubeconfig(server, ""), "prod"), HasSubstr("no context \"prod\". It has: test"));
    EXPECT_THAT(errorFor(writeKubeconfig("ftp://x", "")), HasSubstr("address is not of the form"));
    EXPECT_THAT(errorFor(writeKubeconfig(server, "", "certificate-authority-data: '%%'")), HasSubstr("not base64"));
    EXPECT_THAT(errorFor(writeKubeconfig(server, "client-key: k, client-key-data: a2V5")),
                HasSubstr("both client-key and client-key-data"));
    EXPECT_THAT(
        errorFor(writeKubeconfig(server, "", "certificate-authority-data: a2V5, insecure-skip-tls-verify: true")),
        HasSubstr("both a certificate authority and"));
    EXPECT_THAT(errorFor(writeKubeconfig(server, "auth-provider: {name: gcp}")),
                HasSubstr("\"gcp\", which is not supported"));
}

TEST(LiveProxy, FollowsTheRulesOfGo)
{
    const live::ProxyEnvironment environment{"secure", "plain",
                                             "corp.test, .sub.test,192.0.2.0/24,port.test:6443, 2001:db8::1"};
    for (const char* direct :
         {"https://corp.test", "https://api.corp.test:6443", "https://a.sub.test", "https://192.0.2.9:6443",
          "https://port.test:6443", "https://[2001:db8::1]:6443", "https://127.0.0.1:1", "https://localhost"})
        EXPECT_EQ(environment.proxyFor(direct), "") << direct;
    for (const char* proxied :
         {"https://notcorp.test", "https://sub.test", "https://198.51.100.1", "https://port.test"})
        EXPECT_EQ(environment.proxyFor(proxied), "secure") << proxied;
    EXPECT_EQ(environment.proxyFor("http://other.test"), "plain");
    EXPECT_EQ((live::ProxyEnvironment{"secure", "", "*"}).proxyFor("https://other.test"), "");
}

TEST(LiveStorage, SecretsInsideOtherObjectsLoseTheirValues)
{
    const auto stored = [](const char* kind, const char* yaml) {
        return toJson(live::storable({"example.test", "v1", kind}, parsed(yaml)->root())->root(), 0);
    };
    EXPECT_EQ(
        stored("ClusterObjectSet",
               "spec: {n: 1, objects: [{object: {kind: Secret, data: {a: hush}}}, {kind: ConfigMap, data: {a: b}}]}"),
        R"({"apiVersion":"example.test/v1","kind":"ClusterObjectSet","spec":{"n":1,"objects":[{"object":{"kind":"Secret","data":{"a":""}}},{"kind":"ConfigMap","data":{"a":"b"}}]}})");
    EXPECT_THAT(stored("ConfigMap", "data: {s.yaml: \"kind: Secret\\nstringData:\\n  a: hush\"}"),
                Not(HasSubstr("hush")));
    EXPECT_THAT(stored("Route", "spec: {tls: {key: '-----BEGIN EC PRIVATE KEY----- hush'}}"), Not(HasSubstr("hush")));
    EXPECT_THAT(
        stored("MachineConfig", "spec: {config: {storage: {files: [{path: /kept, contents: {source: hush}}]}}}"),
        AllOf(HasSubstr("/kept"), Not(HasSubstr("hush"))));
    EXPECT_THAT(stored("InstallPlan", R"(manifest: '{"kind":"Secret","metadata":{"name":"only-named"}}')"),
                HasSubstr("only-named"));
    EXPECT_THAT(stored("MachineConfig", "spec: {files: [{append: [{source: hush, httpHeaders: [{value: hush}]}]}]}"),
                Not(HasSubstr("hush")));
    EXPECT_THAT(stored("ConfigMap", "binaryData: {bundle.yaml: hush}"), HasSubstr(R"({"bundle.yaml":""})"));
}

TEST(LiveStorage, EncodedKeysAndPasswordsInUrlsAreLeftOut)
{
    const auto stored = [](const std::string& text) {
        const DocumentPtr object = parsed(concat("value: '", text, "'"));
        return live::storable({"", "v1", "Pod"}, object->root())->root()["value"].string();
    };
    const auto encoded
        = [](const std::string& file) { return QByteArray(readFile(file).c_str()).toBase64().toStdString(); };
    const KeyPair& pair = TestCertificates::get().ecClient;
    EXPECT_THAT(stored("client-key-data: " + encoded(pair.key)), HasSubstr("left out"));
    EXPECT_EQ(stored(encoded(pair.certificate)), encoded(pair.certificate));
    EXPECT_EQ(stored("A=http://me:hu@sh@proxy.test:3128 B=https://you:hush@proxy.test/a@b"),
              "A=http://me:REDACTED@proxy.test:3128 B=https://you:REDACTED@proxy.test/a@b");
    for (const char* harmless :
         {"docker://registry.test:5000/app@sha256:12", "cri-o://app:1@sha256:12", "ssh://git@host.test:22"})
        EXPECT_EQ(stored(harmless), harmless);
}

TEST(LiveStorage, PasswordsAreLeftOutWhereverPeoplePutThem)
{
    const DocumentPtr object
        = parsed(R"({metadata: {annotations: {db-password: hush, note: "run ipmitool -U root -P hush"}},
        data: {config.json: '{"auths":{"quay.io":{"auth":"Ym90Omh1c2g="}}}', app.ini: "host = db01\npassword = hush\n"},
        spec: {secret: okapi, containers: [{env: [{name: LDAP_BINDPW, value: hush}, {name: DB_HOST, value: db01.okapi.com}],
            args: [--token, hush, --api-key=hush, --port, "80"]}]}})");
    const std::string stored = toJson(live::storable({"", "v1", "ConfigMap"}, object->root())->root(), 0);
    EXPECT_THAT(stored, AllOf(Not(HasSubstr("hush")), Not(HasSubstr("Ym90Omh1c2g"))));
    for (const char* kept : {"host = db01", R"("secret":"okapi")", "db01.okapi.com", R"("--port","80")"})
        EXPECT_THAT(stored, HasSubstr(kept));
}

TEST(LiveStorage, FilesAndFoldersArePrivate)
{
    namespace fs = std::filesystem;
    const std::string path = scratchFolder();
    fs::permissions(path, fs::perms::all);
    live::GatherFolder(path).write("namespaces/a/core/pods.yaml", "x");
    for (const char* name : {"", "/namespaces", "/namespaces/a/core", "/namespaces/a/core/pods.yaml"})
        EXPECT_EQ(fs::status(path + name).permissions() & ~fs::perms::owner_all, fs::perms::none) << name;
}

TEST(LiveStorage, NamesStayInsideTheirFolder)
{
    EXPECT_EQ(live::fileNameFor("system:node.v1.2+3"), "system:node.v1.2+3");
    EXPECT_EQ(live::fileNameFor("../x"), "..%2Fx");
    EXPECT_EQ(live::fileNameFor(".."), "_..");
    EXPECT_LT(live::fileNameFor(std::string(253, 'a')).size(), 250U);
    EXPECT_NE(live::fileNameFor(std::string(253, 'a')), live::fileNameFor(std::string(252, 'a')));
}

} // namespace
} // namespace gs::test
