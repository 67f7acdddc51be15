// Our quotas and endpoints against those of a real API server and kube-controller-manager, on seeded random
// namespaces. GATHERSCOPE_RANDOM_NAMESPACES says on how many.

#include "core/analysis/admission/Quotas.h"
#include "core/analysis/traffic/Endpoints.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"
#include "tests/live/ApiServer.h"

#include <random>

namespace gs::test {

namespace {

class LiveQuotasAndEndpoints : public testing::Test {
protected:
    void SetUp() override
    {
        REQUIRE_API_SERVER();
        if (clusterTool("kube-controller-manager").empty())
            GTEST_SKIP() << "kube-controller-manager is needed; see packaging/dev/cluster-tools.sh";
        m_server.emplace();
        const int wanted = qEnvironmentVariableIntValue("GATHERSCOPE_RANDOM_NAMESPACES");
        for (int i = 0; i < (wanted > 0 ? wanted : 24); ++i) {
            m_namespaces.push_back(concat("random-", std::to_string(i)));
            m_server->create("/api/v1/namespaces", concat("{metadata: {name: ", m_namespaces.back(), "}}"));
        }
    }

    void TearDown() override
    {
        m_manager.kill();
        m_manager.waitForFinished(-1);
        if (HasFatalFailure())
            ADD_FAILURE() << readFile(m_log);
    }

    /// Started last, so that its first verdict on an object is its final one.
    void runController(const std::string& name)
    {
        m_manager.setProcessEnvironment({});
        m_manager.setStandardErrorFile(toQString(m_log));
        startChild(m_manager, clusterTool("kube-controller-manager"),
                   {"--kubeconfig=" + m_server->kubeconfig(ApiServer::adminToken), "--controllers=" + name,
                    "--secure-port=0", "--leader-elect=false", "--kube-api-qps=1000", "--kube-api-burst=1000"});
    }

    bool chance(unsigned percent) { return m_random() % 100 < percent; }
    std::string oneOf(std::initializer_list<std::string_view> choices)
    {
        return std::string(choices.begin()[m_random() % choices.size()]);
    }
    /// Each of the members with that chance, as a map or the inside of a list.
    std::string someOf(unsigned percent, std::initializer_list<std::string> members)
    {
        std::vector<std::string> chosen;
        std::ranges::copy_if(members, std::back_inserter(chosen), [&](const std::string&) { return chance(percent); });
        return join(chosen, ", ");
    }

    static std::string pathOf(const std::string& ns, std::string_view plural)
    {
        return concat("/api/v1/namespaces/", ns, "/", plural);
    }
    void create(const std::string& ns, std::string_view plural, std::string_view name, std::string_view spec,
                std::string_view labels = {})
    {
        m_server->create(pathOf(ns, plural),
                         concat("{metadata: {name: ", name, ", labels: {", labels, "}}, spec: {", spec, "}}"));
    }

    SnapshotPtr dump(const std::string& ns, std::initializer_list<std::string_view> plurals)
    {
        GatherBuilder gather;
        for (const std::string_view plural : plurals)
            gather.file(concat("namespaces/", ns, "/core/", plural, ".json"),
                        toJson(m_server->get(pathOf(ns, plural))->root(), 0));
        return gather.snapshot();
    }

    std::string hungryContainer(std::string_view name, unsigned percent)
    {
        const std::string requests = someOf(percent,
                                            {"cpu: " + oneOf({"50m", "250m", "'0.4'"}),
                                             "memory: " + oneOf({"64Mi", "100M", "256Mi"}), "ephemeral-storage: 1Gi"});
        const std::string limits
            = someOf(percent, {"cpu: " + oneOf({"500m", "'1'"}), "memory: " + oneOf({"300Mi", "0.5Gi"})});
        const bool sidecar = name.starts_with("init") && chance(40);
        return concat("{name: ", name, ", image: app, resources: {requests: {", requests, "}, limits: {", limits, "}}",
                      sidecar ? ", restartPolicy: Always}" : "}");
    }

    std::string hungryPod()
    {
        const unsigned percent = chance(10) ? 0 : chance(50) ? 100 : 70;
        const std::string init = someOf(35, {hungryContainer("init-a", percent), hungryContainer("init-b", percent)});
        const std::string more = someOf(40, {hungryContainer("helper", percent)});
        const std::string main = hungryContainer("main", percent);
        return concat("initContainers: [", init, "], containers: [", main, ", ", more, "], ",
                      someOf(30, {"activeDeadlineSeconds: 600", "priorityClassName: urgent"}));
    }

    std::string quota()
    {
        const std::string pods = "pods: " + oneOf({"'1'", "'3'", "'9'"});
        if (chance(10))
            return concat("scopes: [BestEffort], hard: {", pods, "}");
        const bool scoped = chance(40);
        const std::string hard
            = someOf(25,
                     {oneOf({"cpu: ", "requests.cpu: "}) + "1500m", "limits.cpu: " + oneOf({"'3'", "'6'"}),
                      "requests.memory: " + oneOf({"1Gi", "1500M"}), "limits.memory: 3Gi",
                      scoped ? "memory: 2Gi" : "requests.ephemeral-storage: 5Gi"});
        const auto priority = [](std::string_view test) {
            return concat("scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: ", test, "}]}");
        };
        return concat("hard: {", pods, ", ", hard, "}, ",
                      scoped ? oneOf({"scopes: [Terminating]", "scopes: [NotTerminating]", "scopes: [NotBestEffort]",
                                      priority("In, values: [urgent]"), priority("NotIn, values: [urgent]"),
                                      priority("Exists"), priority("DoesNotExist")})
                             : "");
    }

    /// Empty if the pod would be let in.
    std::string refusalOf(const std::string& ns, const std::string& spec)
    {
        std::string answer;
        eventually([&] {
            try {
                m_server->create(pathOf(ns, "pods?dryRun=All"), concat("{metadata: {name: next}, spec: {", spec, "}}"));
                answer.clear();
            } catch (const std::runtime_error& error) {
                answer = error.what();
            }
            return !contains(answer, "status unknown for quota");
        });
        return answer;
    }

    std::string labels() { return someOf(60, {"app: " + oneOf({"web", "db"}), "tier: " + oneOf({"front", "''"})}); }

    void createServingPod(const std::string& ns, int number)
    {
        const std::string name = concat("pod-", std::to_string(number));
        const std::string main = someOf(60,
                                        {"{name: http, containerPort: " + oneOf({"80}", "8080}"}),
                                         "{name: dns, containerPort: 53, protocol: " + oneOf({"UDP}", "TCP}"})});
        const std::string init = someOf(50,
                                        {"{name: proxy, image: app, ports: [{name: admin, containerPort: 9000}]"
                                         + oneOf({"}", ", restartPolicy: Always}"})});
        create(ns, "pods", name,
               concat("nodeName: worker-0, containers: [{name: main, image: app, ports: [", main,
                      "]}], initContainers: [", init, "]"),
               labels());
        const std::string phase = oneOf({"Running", "Running", "Running", "Pending", "Succeeded", "Failed"});
        const std::string ready = phase == "Running" && chance(70) ? "True" : "False";
        if (chance(90)) {
            m_server->setStatus(pathOf(ns, "pods/" + name),
                                concat(R"({"phase":")", phase, R"(","podIP":"10.128.0.)", std::to_string(number + 1),
                                       R"(","conditions":[{"type":"Ready","status":")", ready, R"("}]})"));
        }
    }

    std::optional<ApiServer> m_server;
    std::vector<std::string> m_namespaces;

private:
    std::string m_log = scratchFolder() + "/manager.log";
    QProcess m_manager;
    std::mt19937 m_random{18};
};

TEST_F(LiveQuotasAndEndpoints, QuotasRefuseThePodsThatWeSayTheyDo)
{
    m_server->create("/apis/scheduling.k8s.io/v1/priorityclasses", "{metadata: {name: urgent}, value: 10}");
    for (const std::string& ns : m_namespaces) {
        if (chance(40))
            create(ns, "limitranges", "defaults",
                   concat("limits: [{type: Container, default: {cpu: 600m, memory: 400Mi}, defaultRequest: {",
                          someOf(60, {"cpu: 100m", "memory: 128Mi"}), "}}]"));
        for (const char* name : {"one", "two", "three"}) {
            if (chance(60))
                create(ns, "pods", name, hungryPod());
        }
        for (const char* name : {"first", "second"})
            create(ns, "resourcequotas", name, quota());
    }
    runController("resourcequota");
    std::map<std::string, int> verdicts;
    for (const std::string& ns : m_namespaces) {
        ASSERT_TRUE(eventually([&] {
            const DocumentPtr quotas = m_server->get(pathOf(ns, "resourcequotas"));
            return std::ranges::all_of(quotas->root()["items"], [](Value one) {
                return one.at("status.used.pods") && one.at("status.used").size() == one.at("spec.hard").size();
            });
        }));
        const SnapshotPtr snapshot = dump(ns, {"resourcequotas", "limitranges"});
        for (int i = 0; i < 10; ++i) {
            const std::string spec = hungryPod();
            const DocumentPtr pod = parsed(concat("{", spec, "}"));
            const std::string theirs = refusalOf(ns, spec);
            const auto ours = quotasRefusing(snapshot->clusters().front(), ns, pod->root());
            const bool agrees = std::ranges::any_of(ours, [&](const QuotaRefusal& refusal) {
                const std::string& name = refusal.line.quota->name();
                if (!refusal.needed)
                    return contains(after(theirs, concat("failed quota: ", name)),
                                    concat(refusal.line.resource(), " for: "));
                const std::string requested
                    = concat(",", before(after(theirs, concat("exceeded quota: ", name, ", requested: ")), " "));
                return parseAmount(before(after(requested, concat(",", refusal.line.resource(), "=")), ","))
                    == refusal.needed;
            });
            EXPECT_TRUE(theirs.empty() ? ours.empty() : agrees) << ns << ' ' << spec << '\n' << theirs;
            ++verdicts[theirs.empty() ? "admitted" : contains(theirs, "exceeded") ? "exceeded" : "unspecified"];
        }
    }
    EXPECT_EQ(verdicts.size(), 3U);
    for (const auto& [verdict, count] : verdicts)
        RecordProperty(verdict, count);
}

TEST_F(LiveQuotasAndEndpoints, ServicesGetTheEndpointsThatWeSayTheyDo)
{
    constexpr int servicesInEach = 8;
    for (const std::string& ns : m_namespaces) {
        for (int i = 0; i < 5; ++i)
            createServingPod(ns, i);
        for (int i = 0; i < servicesInEach; ++i) {
            const std::string selector = someOf(50, {"tier: " + oneOf({"front", "''"})});
            const std::string app = oneOf({"web", "db", "Web"});
            const std::string first = oneOf({"http", "8080", "admin", "other"});
            const std::string second
                = someOf(50, {"{name: b, port: 53, targetPort: dns, protocol: " + oneOf({"UDP}", "TCP}"})});
            // Headless, since the test server has few addresses to give.
            create(ns, "services", concat("service-", std::to_string(i)),
                   concat("clusterIP: None, selector: {app: ", app, ", ", selector,
                          "}, ports: [{name: a, port: 80, targetPort: ", first, "}, ", second, "], ",
                          someOf(20, {"publishNotReadyAddresses: true"})));
        }
    }
    runController("endpoint");
    std::map<std::string, int> verdicts;
    for (const std::string& ns : m_namespaces) {
        ASSERT_TRUE(eventually(
            [&] { return m_server->get(pathOf(ns, "endpoints"))->root()["items"].size() == servicesInEach; }));
        const SnapshotPtr snapshot = dump(ns, {"pods", "services", "endpoints"});
        const Cluster& cluster = snapshot->clusters().front();
        for (const Object* service : cluster.all(kinds::Service)) {
            std::set<std::string> ours;
            std::set<std::string> theirs;
            for (const Endpoint& endpoint : endpointsOf(cluster, *service))
                ours.insert(concat(endpoint.ready ? "addresses " : "notReadyAddresses ", endpoint.pod->name(), " ",
                                   endpoint.servicePort["name"].text(), std::to_string(endpoint.port)));
            for (const Value subset : cluster.find(kinds::Endpoints, ns, service->name())->body()["subsets"]) {
                for (const char* list : {"addresses", "notReadyAddresses"}) {
                    for (const Value address : subset[list]) {
                        for (const Value port : subset["ports"])
                            theirs.insert(concat(list, " ", address.at("targetRef.name").text(), " ",
                                                 port["name"].text(), port["port"].text()));
                    }
                }
            }
            EXPECT_EQ(ours, theirs) << service->ref().display();
            ++verdicts[theirs.empty() ? "without" : "with"];
        }
    }
    EXPECT_EQ(verdicts.size(), 2U);
    for (const auto& [verdict, count] : verdicts)
        RecordProperty(verdict, count);
}

} // namespace

} // namespace gs::test
