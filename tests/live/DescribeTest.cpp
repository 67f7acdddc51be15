#include "core/analysis/Events.h"
#include "core/base/Pattern.h"
#include "core/document/DocumentText.h"
#include "core/document/YamlParser.h"
#include "core/model/Kinds.h"
#include "tests/live/ApiServer.h"

namespace gs::test {
namespace {

using namespace std::chrono_literals;

using Leaves = std::map<std::string, std::string>;

/// Each scalar as JSON, by its path. Items that have a name, type or key go by that, since `oc` sorts some lists.
void addLeaves(Leaves& leaves, Value value, const std::string& path)
{
    if (value.type() < ValueType::List)
        leaves[path] = toJson(value, 0);
    int number = 0;
    for (const Value child : value) {
        const Value name = path.ends_with("ports") ? Value() : child["name"] ? child["name"] : child["type"];
        addLeaves(leaves, child,
                  concat(path, ".",
                         value.isMap()      ? std::string(child.key())
                             : name         ? name.string()
                             : child["key"] ? child["key"].string()
                                            : std::to_string(number++)));
    }
}

Leaves leavesOf(Value object)
{
    Leaves leaves;
    addLeaves(leaves, object, object["kind"].string());
    return leaves;
}

ObjectRef refOf(Value object)
{
    return ObjectRef::fromApiVersion(object["apiVersion"].text(), object["kind"].text(),
                                     object.at("metadata.namespace").text(), object.at("metadata.name").text());
}

void create(ApiServer& server, Value object)
{
    const ObjectRef ref = refOf(object);
    const std::string path = concat(ref.group.empty() ? "/api/" : "/apis/", object["apiVersion"].text(),
                                    ref.ns.empty() ? "" : "/namespaces/" + ref.ns, "/", pluralOf(ref.kind));
    server.create(path, toJson(object));
    if (object["status"])
        server.setStatus(concat(path, "/", ref.name), toJson(object["status"]));
}

void createPullEvent(ApiServer& server, const std::string& uid)
{
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    server.create(
        "/api/v1/namespaces/orchard/events",
        concat("{metadata: {name: picker.1}, type: Warning, reason: Failed, count: 12, source: {component: kubelet},",
               R"( message: "Failed to pull image \"registry.example.com/picker:9\": denied:\nmanifest unknown",)",
               " involvedObject: {apiVersion: v1, kind: Pod, namespace: orchard, name: picker, uid: ", uid,
               "}, firstTimestamp: '", formatTime(now - 10h), "', lastTimestamp: '", formatTime(now - 20min), "'}"));
}

std::set<std::string> alarmsAbout(const Snapshot& snapshot)
{
    std::set<std::string> found;
    for (const Finding* finding : snapshot.clusters().at(0).derived<Diagnosis>().flattened()) {
        if (finding->severity != Severity::Info)
            found.insert(concat(finding->rule, " ", finding->subject.display()));
    }
    return found;
}

TEST(LiveDescribe, GivesTheFieldsAndFindingsOfYaml)
{
    REQUIRE_API_SERVER();
    if (clusterTool("oc").empty() || clusterTool("kubectl").empty())
        GTEST_SKIP() << "oc and kubectl are needed; see packaging/dev/cluster-tools.sh";
    ApiServer server; // its nodes and faults would show in the other tests
    server.defineKind("route.openshift.io", "v1", "Route", true);
    const DocumentPtr fixture = parseYaml(readFile(sourcePath("tests/live/data/described.yaml"))).value();
    for (const Value object : fixture->root())
        create(server, object);
    const std::string home = scratchFolder();
    const auto run = [&](const std::string& client, std::vector<std::string> words) {
        words.insert(words.end(), {"--kubeconfig", server.kubeconfig(), "--cache-dir", home, "-n", "orchard"});
        const Output output = runProgram(clusterTool(client), words);
        EXPECT_EQ(output.status, 0) << output.err;
        return output.out;
    };
    createPullEvent(server, run("oc", {"get", "pod", "picker", "-o", "jsonpath={.metadata.uid}"}));

    const std::string asked = "nodes,pods,deploy,rs,sts,ds,jobs,cronjobs,svc,endpoints,pvc,pv,sc,pdb,limits,quota";
    const SnapshotPtr asYaml = loadText(concat(run("oc", {"get", asked + ",routes,events", "-o", "yaml"}), "---\n",
                                               run("oc", {"get", "ns", "orchard", "-o", "yaml"})),
                                        "all.yaml");
    const Pattern notPrinted(
        R"(\.(?:uid|readyReplicas|numberReady|restartPolicy|example.com/settings)$|^Route.*lastTransitionTime)"
        R"(|^PersistentVolumeClaim\.spec\.(?:accessModes|resources))");
    const Pattern ownToDescriptions(R"(\.described\.|example.com/settings)");
    for (const std::string client : {"oc", "kubectl"}) {
        // Only oc has a layout for routes.
        const std::string text = concat(run(client, {"describe", "ns", "orchard"}), "\n",
                                        run(client, {"describe", asked}), "\n", run("oc", {"describe", "routes"}));
        const SnapshotPtr described = loadText(text);
        SCOPED_TRACE(client);
        ASSERT_EQ(described->clusters().size(), 1U);
        const Cluster& cluster = described->clusters()[0];
        for (const Value written : fixture->root()) {
            const Object* object = cluster.find(refOf(written));
            ASSERT_TRUE(object) << refOf(written).display();
            Leaves read = leavesOf(object->body());
            const Leaves stored = leavesOf(asYaml->clusters().at(0).find(refOf(written))->body());
            for (const auto& [path, value] : read) {
                // The API leaves out what is zero.
                const bool same = stored.contains(path) ? stored.at(path) == value : value == "0" || value == "false";
                EXPECT_TRUE(same || ownToDescriptions.matches(path)) << path << " is read as " << value;
            }
            for (const auto& [path, value] : leavesOf(written))
                EXPECT_TRUE(read[path] == value || notPrinted.matches(path)) << path << " is not read as " << value;
        }
        const std::vector<Event> events = eventsAbout(cluster, ObjectRef::of(kinds::Pod, "orchard", "picker"));
        ASSERT_EQ(events.size(), 1U);
        EXPECT_THAT(events[0].message, testing::EndsWith("denied:\nmanifest unknown"));
        EXPECT_EQ(std::tuple(events[0].count, events[0].source, events[0].firstAge), std::tuple(12, "kubelet", 10h));
        EXPECT_GE(events[0].lastAge, 20min);
        EXPECT_EQ(cluster.find(kinds::Node, "", "node-b")->body().at("described.allocated.requests.cpu").text(),
                  "250m");
        EXPECT_THAT(alarmsAbout(*described), Contains(HasSubstr("orchard/press-0")));
        EXPECT_EQ(alarmsAbout(*described), alarmsAbout(*asYaml));
    }
}

} // namespace
} // namespace gs::test
