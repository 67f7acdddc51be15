#include "core/analysis/ClusterSummary.h"
#include "core/analysis/coverage/CoverageSummary.h"
#include "core/parse/GatherPath.h"
#include "tests/input/Digest.h"

namespace gs::test {
namespace {

std::string pod(std::string_view name, int resourceVersion, std::string_view phase = "Running")
{
    return fill(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: $name\n  namespace: a\n  resourceVersion: \"$rv\"\n  uid: u-$name\nstatus:\n  phase: $phase\n",
        {{"name", name}, {"rv", std::to_string(resourceVersion)}, {"phase", phase}});
}

std::string podList(const std::vector<std::string>& pods)
{
    std::string list = "apiVersion: v1\nitems:\n";
    for (const std::string& each : pods)
        list += concat("- ", trimmed(replaced(each, "\n", "\n  ")), "\n");
    return list + "kind: PodList\n";
}

std::string clusterVersion(std::string_view id)
{
    return concat(
        "{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {clusterID: ", id,
        "}}");
}

TEST(Layouts, CopiesAreMergedAndTheNewerWins)
{
    const SnapshotPtr snapshot
        = GatherBuilder()
              .file("namespaces/a/core/pods.yaml", podList({pod("x", 100, "Failed"), pod("y", 5)}))
              .object(pod("x", 99))
              .object(pod("y", 5))
              .snapshot();
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_EQ(snapshot->objectCount(), 2U);
    EXPECT_EQ(cluster.find(kinds::Pod, "a", "x")->status()["phase"].text(), "Failed");
    EXPECT_EQ(cluster.find(kinds::Pod, "a", "y")->versions().size(), 1U);
}

TEST(Layouts, NoneDamagedAndNotCollectedAreThreeAnswers)
{
    const SnapshotPtr snapshot = GatherBuilder()
                                     .listed(kinds::Pod, "empty")
                                     .file("namespaces/broken/core/pods.yaml", "\x01\x02 nonsense")
                                     .snapshot();
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_EQ(cluster.coverage(kinds::Pod, "empty"), Coverage::Collected);
    EXPECT_EQ(cluster.coverage(kinds::Pod, "broken"), Coverage::Damaged);
    EXPECT_EQ(cluster.coverage(kinds::Pod, "other"), Coverage::NotCollected);
}

TEST(Layouts, ALaterGatherShowsWhatIsGoneButASiblingImageDoesNot)
{
    const auto gather = [](std::string_view time, const std::vector<std::string>& pods) {
        return GatherBuilder(time).object(clusterVersion("one")).file("namespaces/a/core/pods.yaml", podList(pods));
    };
    const std::string earlier = writeGather(gather("2026-01-01T10:00:00Z", {pod("old", 1)}));
    const SnapshotPtr both = load({writeGather(gather("2026-01-02T10:00:00Z", {pod("new", 9)})), earlier});
    ASSERT_EQ(both->clusters().size(), 1U);
    EXPECT_EQ(both->clusters()[0].all(kinds::Pod).size(), 1U);
    EXPECT_EQ(both->clusters()[0].allEverSeen(kinds::Pod).size(), 2U);
    EXPECT_EQ(both->clusters()[0].now(), at("2026-01-02T10:00:00Z"));

    const SnapshotPtr siblings = GatherBuilder()
                                     .file("image-1/namespaces/a/core/pods.yaml", podList({pod("x", 1)}))
                                     .file("plug-in/deeper/namespaces/a/core/pods.yaml", podList({pod("y", 2)}))
                                     .snapshot();
    EXPECT_EQ(siblings->clusters().at(0).all(kinds::Pod).size(), 2U);
    EXPECT_EQ(siblings->clusters()[0].capturedAt(), at("2026-03-10T12:00:00Z"));
}

TEST(Layouts, GathersOfDifferentClustersAreKeptApartEvenWithoutAnId)
{
    const auto inspect = [](std::string_view uid) {
        return writeGather(GatherBuilder().object(
            concat("{apiVersion: v1, kind: Namespace, metadata: {name: openshift-dns, uid: ", uid, "}}")));
    };
    EXPECT_EQ(load({inspect("a"), inspect("a")})->clusters().size(), 1U);
    EXPECT_THAT(gatherscope({"analyze", inspect("a"), inspect("b")}).err, HasSubstr("2 different clusters"));
}

TEST(Layouts, LogsAreFoundInEveryForm)
{
    const std::string folder = writeGather(GatherBuilder()
                                               .log("a", "p", "c", "now\n")
                                               .log("a", "p", "c", "now, again\n", "current.insecure.log")
                                               .log("a", "p", "c", "", "previous.log")
                                               .log("a", "p", "c", "before\n", "previous.insecure.log")
                                               .log("a", "p", "c", "long ago\n", "rotated/0.log.20260101-000000"));
    shell(
        folder,
        "gzip namespaces/a/pods/p/c/c/logs/{rotated/*,current.log}; mv namespaces/a/pods/p/c/c/logs/current.log{.gz,}");
    const SnapshotPtr snapshot = load({folder});
    std::vector<std::string> texts;
    for (const Log* log : snapshot->clusters().at(0).logsOf("a", "p"))
        texts.push_back(*snapshot->file(log->file).content->text());
    EXPECT_THAT(texts, ElementsAre("long ago\n", "before\n", "now\n"));
}

TEST(Layouts, CiArtifactsGiveObjectsAndLogsWithAYear)
{
    const SnapshotPtr snapshot
        = GatherBuilder("")
              .file(
                  "gather-extra/artifacts/nodes.json",
                  R"({"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Node","metadata":{"name":"n","creationTimestamp":"2023-06-01T10:00:00Z"}}],"kind":"List"})")
              .file(
                  "gather-extra/artifacts/pods.json",
                  R"({"apiVersion":"v1","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"name":"whole"}},{"apiVersion":"v1","ki)")
              .file("gather-extra/artifacts/pods/ns-a_pod-b_main_previous.log",
                    "I0601 10:30:00.000000       1 a.go:1] hello\n")
              .snapshot();
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_EQ(cluster.objects().size(), 2U);
    EXPECT_THAT(problemList(*snapshot),
                ElementsAre(HasSubstr("pods.json: What starts in line 1 cannot be read: the file is cut short")));
    ASSERT_EQ(cluster.logsOf("ns-a", "pod-b").size(), 1U);
    EXPECT_EQ(cluster.logs()[0].role, LogRole::Previous);
    EXPECT_EQ(yearOf(cluster.logs()[0].near.value()), 2023);
    EXPECT_EQ(cluster.now(), at("2023-06-01T10:30:00Z"));
}

TEST(Layouts, AnInputWithNoClusterDataIsNeverHealthy)
{
    const Output output = gatherscope({"analyze", writeGather(GatherBuilder().file("readme.txt", "hello\n"))});
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, HasSubstr("No cluster data"));
    EXPECT_THAT(output.out, IsEmpty());
    EXPECT_THAT(gatherscope({"analyze", "/no/such/input"}).err, HasSubstr("Cannot open /no/such/input: No such file"));
}

TEST(Layouts, TheRealGathersOpenWhole)
{
    REQUIRE_DATA();
    for (const auto& [path, files, platform] :
         {std::tuple(awsGather, 3526U, "AWS"), std::tuple(azureGather, 3573U, "Azure"),
          std::tuple(gcpGather, 4954U, "GCP")}) {
        const SnapshotPtr snapshot = realCase(path);
        ASSERT_EQ(snapshot->clusters().size(), 1U);
        EXPECT_EQ(countFiles(*snapshot), files);
        EXPECT_EQ(snapshot->clusters()[0].derived<ClusterSummary>().platform, platform);
        // The quick scan must agree with the real parser on every object.
        for (const Object& object : snapshot->clusters()[0].objects()) {
            const DocumentPtr body = snapshot->parse(object.latest());
            ASSERT_EQ(body->root().at("metadata.name").text(), object.name());
            ASSERT_EQ(body->root().at("metadata.namespace").text(), object.ns());
            ASSERT_EQ(toJson(object.status()), toJson(body->root()["status"]));
        }
        EXPECT_THAT(problemList(*snapshot), IsEmpty());
    }
}

TEST(Layouts, InsightsInsideAGatherAreHistoryAndAloneThePresent)
{
    REQUIRE_DATA();
    const Cluster& gather = realCase(gcpGather)->clusters().at(0);
    EXPECT_EQ(gather.derived<ClusterSummary>().state, UpdateState::Settled);
    EXPECT_GE(gather.clusterVersion()->versions().size(), 3U);

    const SnapshotPtr alone = load(
        {unpacked(gcpGather) + "/must-gather/insights-data/insights-operator/insights-2024-10-24-130637.tar.gz"});
    EXPECT_EQ(alone->clusters().at(0).derived<ClusterSummary>().state, UpdateState::Installing);
    EXPECT_EQ(alone->clusters()[0].capturedAt(), at("2024-10-24T13:06:37Z"));
    EXPECT_THAT(alone->clusters()[0].all(kinds::Node), Not(IsEmpty()));
}

TEST(Layouts, EveryRealSetOpens)
{
    REQUIRE_DATA();
    for (const auto& entry : std::filesystem::directory_iterator(dataPath("real"))) {
        const std::string name = entry.path().filename();
        if (!entry.is_directory() || name.starts_with("gather-4.8") || name == "gather-4.18-gcp")
            continue;
        const Output output = gatherscope({"analyze", entry.path()});
        EXPECT_EQ(output.status, name == "LICENSES" ? 2 : 0) << name << output.err;
    }
}

} // namespace
} // namespace gs::test
