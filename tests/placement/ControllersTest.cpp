// Placement and binding against the real kube-scheduler and kube-controller-manager. GATHERSCOPE_PLACEMENT_ROUNDS sets
// how many random clusters are tried, and makes each larger.

#include "core/analysis/placement/ObstacleWords.h"
#include "core/analysis/placement/PendingPods.h"
#include "core/analysis/volumes/Binding.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"
#include "tests/live/ApiServer.h"
#include "tests/placement/RandomCluster.h"

#include <iostream>
#include <thread>

namespace gs::test {

namespace {

using placement::Demand;
using placement::Obstacle;
/// How many nodes fail first at each demand, and resource.
using Tally = std::map<std::pair<Demand, std::string>, std::size_t>;

const std::string volumesPath = "/api/v1/persistentvolumes";
const std::string storagePath = "/apis/storage.k8s.io/v1/";
const std::string driver = "disk.csi.example.com";

void count(Tally& tally, const Obstacle& obstacle, std::size_t nodes)
{
    // The scheduler has one word for each of these pairs.
    const Demand demand = obstacle.demand == Demand::Affinity ? Demand::Selector
        : obstacle.demand == Demand::Healthy                  ? Demand::Tolerated
                                                              : obstacle.demand;
    if (nodes > 0)
        tally[{demand, demand == Demand::Room ? obstacle.what : ""}] += nodes;
}

Tally ourTally(const Cluster& cluster, const Object& pod)
{
    Tally tally;
    const std::vector<placement::NodeFit> fits = placement::testNodes(cluster, pod);
    for (const placement::NodeFit& fit : fits) {
        const Obstacle first = fit.obstacles.empty() ? Obstacle() : fit.obstacles.front();
        if (first.demand != Demand::Room)
            count(tally, first, 1);
        for (const Obstacle& obstacle : fit.obstacles)
            count(tally, obstacle, first.demand == Demand::Room && obstacle.demand == Demand::Room ? 1 : 0);
    }
    const Demand ofTheRest
        = tally.begin()->first.first <= Demand::ClaimBound ? tally.begin()->first.first : Demand::Selector;
    count(tally, {ofTheRest}, cluster.all(kinds::Node).size() - fits.size());
    return tally;
}

class Controllers : public testing::Test {
protected:
    void SetUp() override
    {
        REQUIRE_API_SERVER();
        if (clusterTool("kube-scheduler").empty() || clusterTool("kube-controller-manager").empty())
            GTEST_SKIP() << "kube-scheduler and kube-controller-manager are needed";
        m_server = std::make_unique<ApiServer>();
    }

    void TearDown() override
    {
        for (QProcess* process : {&m_scheduler, &m_binder})
            stop(*process);
    }

    static void stop(QProcess& process)
    {
        process.kill();
        process.waitForFinished(-1);
    }

    void start(QProcess& process, const std::string& tool, std::vector<std::string> arguments)
    {
        process.setProcessEnvironment(QProcessEnvironment());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardOutputFile(toQString(m_folder + "/" + tool + ".log"));
        arguments.insert(arguments.end(),
                         {"--kubeconfig=" + m_server->kubeconfig(ApiServer::adminToken), "--secure-port=0",
                          "--leader-elect=false", "--kube-api-qps=2000", "--kube-api-burst=2000"});
        startChild(process, clusterTool(tool), arguments);
    }

    std::string inSpace(std::string_view resource) const
    {
        return concat("/api/v1/namespaces/", m_space, "/", resource);
    }

    bool allOf(const std::string& path, const std::function<bool(Value)>& test)
    {
        return eventually([&] {
            // Long lists would keep the server from its work.
            std::this_thread::sleep_for(500ms);
            const DocumentPtr list = m_server->get(path);
            return std::ranges::all_of(list->root()["items"], test);
        });
    }

    SnapshotPtr snapshotOf(const std::vector<DocumentPtr>& lists)
    {
        const std::string folder = scratchFolder();
        for (std::size_t i = 0; i < lists.size(); ++i)
            writeFile(concat(folder, "/list-", std::to_string(i), ".json"), toJson(lists[i]->root()));
        return load({folder});
    }

    void addVolume(const std::string& name, const std::string& spec, const std::string& labels = {})
    {
        m_server->create(volumesPath,
                         concat("{metadata: {name: ", name, ", labels: {", labels, "}}, spec: {csi: {driver: ", driver,
                                ", volumeHandle: ", name, "}, ", spec, "}}"));
    }

    DocumentPtr addClaim(const std::string& name, const std::string& spec)
    {
        return m_server->create(inSpace("persistentvolumeclaims"),
                                concat("{metadata: {name: ", name, "}, spec: {", spec, "}}"));
    }

    void awaitVolumes()
    {
        ASSERT_TRUE(allOf(volumesPath, [](Value volume) { return volume.at("status.phase").text() != "Pending"; }));
    }

    void addBoundClaim(const std::string& name, const std::string& mode, const std::string& more = {},
                       const std::string& labels = {})
    {
        addVolume(m_space + name,
                  concat("capacity: {storage: 1Gi}, accessModes: [", mode, "], claimRef: {namespace: ", m_space,
                         ", name: ", name, "}, ", more),
                  labels);
        addClaim(
            name,
            concat("resources: {requests: {storage: 1Gi}}, accessModes: [", mode, "], volumeName: ", m_space, name));
    }

    void awaitBound(const std::string& claim)
    {
        ASSERT_TRUE(eventually([&] {
            return m_server->get(inSpace("persistentvolumeclaims/" + claim))->root().at("status.phase").text()
                == "Bound";
        })) << claim;
    }

    /// Each claim has a class of its own, so that none takes another's volume.
    void checkBinding(RandomCluster& random, std::size_t claims)
    {
        const auto nameOf = [&](std::size_t i) { return concat(m_space, "-c", std::to_string(i)); };
        for (std::size_t i = 0; i < claims; ++i) {
            for (std::size_t n = random.below(3) + 1; n-- > 0;) {
                std::string spec = random.storageTerms("capacity: {storage: $size}");
                spec += random.rarely(
                    6,
                    concat("claimRef: {namespace: ", m_space, ", name: ", random.oneOf({"another", nameOf(i)}), "}, "));
                spec += concat("storageClassName: ", nameOf(i), random.rarely(8, "-other"));
                addVolume(concat(nameOf(i), "-", std::to_string(n)), spec,
                          random.oneOf({"", "tier: gold", "tier: iron"}));
            }
        }
        awaitVolumes();
        std::vector<DocumentPtr> before{m_server->get(volumesPath), m_server->get(storagePath + "storageclasses")};
        for (std::size_t i = 0; i < claims; ++i) {
            std::string spec = random.storageTerms("resources: {requests: {storage: $size}}");
            spec += random.rarely(4, "selector: {matchLabels: {tier: gold}}, ");
            spec += random.rarely(5, concat("volumeName: ", nameOf(i), "-", random.oneOf({"0", "1"}), ", "));
            before.push_back(addClaim(nameOf(i), spec + "storageClassName: " + nameOf(i)));
        }
        // The controller takes claims in order, so once this one is bound it has seen the others.
        addBoundClaim("last", "ReadWriteOnce");
        awaitBound("last");
        const SnapshotPtr snapshot = snapshotOf(before);
        const Cluster& cluster = snapshot->clusters().at(0);
        ASSERT_EQ(cluster.all(kinds::PersistentVolumeClaim).size(), claims);
        for (const Object* claim : cluster.all(kinds::PersistentVolumeClaim)) {
            const bool binds = volumes::bindingOf(cluster, *claim).state == volumes::Binding::State::Binds;
            if (binds)
                awaitBound(claim->name());
            const DocumentPtr after = m_server->get(inSpace("persistentvolumeclaims/" + claim->name()));
            EXPECT_EQ(binds, after->root().at("status.phase").text() == "Bound") << toYaml(after->root());
            ++(binds ? m_bound : m_unbound);
        }
    }

    /// Returns the names of claims for pods to mount.
    std::vector<std::string> addStorage(RandomCluster& random)
    {
        addBoundClaim("zonal", "ReadWriteOnce", random.zoneAffinity());
        addBoundClaim("labelled", "ReadWriteOnce", "", "topology.kubernetes.io/zone: " + random.oneOf({"a", "a__b"}));
        addBoundClaim("single", "ReadWriteOncePod");
        addBoundClaim("shared", "ReadWriteMany");
        const std::string terms = "accessModes: [ReadWriteOnce], storageClassName: " + m_space;
        const auto addClass = [&](const std::string& suffix, const std::string& rest) {
            m_server->create(storagePath + "storageclasses",
                             concat("{metadata: {name: ", m_space, suffix,
                                    "}, volumeBindingMode: WaitForFirstConsumer, provisioner: ", rest, "}"));
            addClaim(suffix.substr(1), concat("resources: {requests: {storage: 2Gi}}, ", terms, suffix));
        };
        for (const std::string size : {"1", "2", "3"})
            addVolume(concat(m_space, "-local", size),
                      concat(random.zoneAffinity(), "capacity: {storage: ", size, "Gi}, ", terms, "-local"));
        addClass("-local", "kubernetes.io/no-provisioner");
        addClass(
            "-made",
            driver
                + ", allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a, c]}]}]");
        addClaim("unbound", concat("resources: {requests: {storage: 2Gi}}, ", terms, "-none"));
        awaitVolumes();
        for (const char* claim : {"zonal", "labelled", "single", "shared"})
            awaitBound(claim);
        return {"zonal", "labelled", "single", "shared", "local", "made", "unbound"};
    }

    void addPod(RandomCluster& random, const std::string& ns, const std::string& name, const std::string& spec,
                const std::string& claim)
    {
        const std::string mount
            = claim.empty() ? "" : concat("volumes: [{name: data, persistentVolumeClaim: {claimName: ", claim, "}}]");
        m_server->create(concat("/api/v1/namespaces/", ns, "/pods"),
                         concat("{metadata: {name: ", name, ", labels: {", random.podLabels(),
                                "}}, spec: {terminationGracePeriodSeconds: 0, ", spec, mount, "}}"));
    }

    void addNodes(RandomCluster& random, std::size_t nodes)
    {
        for (std::size_t i = 0; i < nodes; ++i) {
            const std::string name = "node-" + std::to_string(i);
            const std::string labels = random.nodeLabels(name);
            m_server->create("/api/v1/nodes",
                             concat("{metadata: {name: ", name, ", labels: {", labels, "}}, status: {allocatable: {",
                                    random.allocatable(), "}}}"));
            m_server->patch("/api/v1/nodes/" + name, concat(R"({"spec": )", random.nodeSpec(), "}"));
            m_server->create(storagePath + "csinodes",
                             concat("{metadata: {name: ", name, "}, spec: {drivers: [{name: ", driver,
                                    ", nodeID: ", name, ", allocatable: {count: ", random.oneOf({"1", "9"}), "}}]}}"));
            for (std::size_t n = random.below(4); n-- > 0;) {
                const std::string ns = random.oneOf({m_space, m_space, m_space, "default"});
                const std::string claim
                    = ns == m_space ? random.oneOf({"", "", "", "", "", "shared", "shared", "single"}) : "";
                addPod(random, ns, concat("on-", name, "-", std::to_string(n)),
                       concat("nodeName: ", name, ", ", random.residentSpec()), claim);
            }
        }
    }

    /// Each pod also claims a device that no node has, which the scheduler tests last. So no pod is ever placed, and
    /// the nodes that would take it are counted under that reason.
    void checkPlacement(RandomCluster& random, std::size_t pods)
    {
        const std::vector<std::string> claims = addStorage(random);
        const std::size_t nodes = 6 + random.below(10);
        addNodes(random, nodes);
        // A namespace of which a file has no pod counts as not collected.
        addPod(random, "default", "anchor", "nodeName: node-0, " + random.residentSpec(), "");
        m_server->create(
            concat("/apis/resource.k8s.io/v1/namespaces/", m_space, "/resourceclaims"),
            "{metadata: {name: none}, spec: {devices: {requests: [{name: one, exactly: {deviceClassName: none}}]}}}");
        for (std::size_t i = 0; i < pods; ++i) {
            const std::string spec = random.pendingSpec("node-" + std::to_string(random.below(nodes)));
            const std::string claim = random.rarely(3, claims[random.below(claims.size())]);
            addPod(random, m_space, "pending-" + std::to_string(i),
                   spec + "resourceClaims: [{name: device, resourceClaimName: none}], ", claim);
        }
        start(m_scheduler, "kube-scheduler", {});
        ASSERT_TRUE(allOf(inSpace("pods"), [](Value pod) {
            return pod.at("spec.nodeName") || pod.at("status.conditions");
        })) << readFile(m_folder + "/kube-scheduler.log");
        stop(m_scheduler);

        std::vector<DocumentPtr> lists;
        for (const std::string& path : std::vector<std::string>{
                 "/api/v1/nodes", "/api/v1/namespaces", "/api/v1/pods", inSpace("persistentvolumeclaims"), volumesPath,
                 storagePath + "storageclasses", storagePath + "csinodes"})
            lists.push_back(m_server->get(path));
        const SnapshotPtr snapshot = snapshotOf(lists);
        const Cluster& cluster = snapshot->clusters().at(0);
        const auto& all = cluster.derived<placement::PendingPods>().all;
        ASSERT_EQ(all.size(), pods);
        for (const placement::PendingPod& pending : all) {
            Tally theirs;
            for (const Obstacle& reason : placement::SchedulerMessage::read(pending.message.text()).reasons)
                count(theirs, reason, reason.nodes);
            EXPECT_EQ(ourTally(cluster, *pending.judged), theirs) << pending.message.text() << "\n"
                                                                  << toJson(pending.pod->spec(), 0);
            ++m_pods;
            for (const auto& [demand, number] : theirs)
                m_nodesByDemand[demand.first] += number;
        }
    }

    void clear(std::initializer_list<std::string> paths)
    {
        for (const std::string& path : paths)
            m_server->remove(path);
    }

    std::unique_ptr<ApiServer> m_server;
    std::string m_folder = scratchFolder();
    std::string m_space;
    QProcess m_scheduler;
    QProcess m_binder;
    std::size_t m_bound = 0;
    std::size_t m_unbound = 0;
    std::size_t m_pods = 0;
    std::map<Demand, std::size_t> m_nodesByDemand;
};

TEST_F(Controllers, AgreeWithOurVerdictsOnRandomClusters)
{
    const int rounds = qEnvironmentVariableIntValue("GATHERSCOPE_PLACEMENT_ROUNDS");
    // A claim that comes before its volume is seen waits for the next pass over all of them, which a long run makes
    // slow.
    start(m_binder, "kube-controller-manager",
          {"--controllers=persistentvolume-binder-controller",
           rounds > 0 ? "--pvclaimbinder-sync-period=15s" : "--pvclaimbinder-sync-period=1s",
           "--flex-volume-plugin-dir=" + m_folder});
    clear({"/api/v1/namespaces/shop/pods", "/api/v1/namespaces/openshift-console/pods"});
    m_server->create("/apis/resource.k8s.io/v1/deviceclasses", "{metadata: {name: none}, spec: {}}");
    for (int seed = 1; seed <= std::max(rounds, 1) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RandomCluster random{std::uint64_t(seed)};
        m_space = "round" + std::to_string(seed);
        m_server->create("/api/v1/namespaces", concat("{metadata: {name: ", m_space, "}}"));
        checkBinding(random, rounds > 0 ? 150 : 24);
        checkPlacement(random, rounds > 0 ? 400 : 60);
        clear({inSpace("pods"), "/api/v1/namespaces/default/pods", "/api/v1/nodes", storagePath + "csinodes"});
        std::cout << m_bound << " claims bound and " << m_unbound << " not; " << m_pods << " pods\n" << std::flush;
    }
    std::cout << "Nodes by first failure:";
    for (const auto& [demand, nodes] : m_nodesByDemand)
        std::cout << ' ' << (demand == Demand::Other ? "none" : demandId(demand)) << '=' << nodes;
    std::cout << '\n';
    EXPECT_GT(std::min(m_bound, m_unbound), 3U);
    EXPECT_GT(m_nodesByDemand.size(), 8U);
}

} // namespace

} // namespace gs::test
