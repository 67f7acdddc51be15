#include "core/analysis/writes/WriteFigures.h"
#include "core/model/Kinds.h"
#include "core/parse/recording/Recording.h"
#include "tests/live/LiveSupport.h"

namespace gs::test {
namespace {

// Never change these files: they stand for the recordings that users have.
const std::string versionOne = sourcePath("tests/live/data/recording-v1");

TEST(LiveRecordingFormat, VersionOneStillOpens)
{
    const SnapshotPtr snapshot = load({versionOne});
    ASSERT_EQ(snapshot->clusters().size(), 1U);
    const Cluster& cluster = snapshot->clusters()[0];
    ASSERT_EQ(cluster.all(kinds::ClusterOperator).size(), 1U);
    const Object& dns = *cluster.find(kinds::ClusterOperator, "", "dns");
    ASSERT_EQ(dns.versions().size(), 3U);
    EXPECT_EQ(dns.versions()[0]->change, Change::State);
    EXPECT_EQ(dns.versions()[1]->change, Change::Modified);
    EXPECT_EQ(dns.versions()[1]->time, at("2026-03-10T12:00:05.25Z"));
    EXPECT_EQ(dns.status()["step"].text(), "c");
    EXPECT_EQ(cluster.findEverSeen(ObjectRef::of(kinds::ClusterOperator, "", "lost"))->status()["step"].text(), "last");
    EXPECT_TRUE(cluster.listed(kinds::ClusterOperator));
    EXPECT_EQ(cluster.now(), at("2026-03-10T12:01:05Z"));

    const RecordingGap& gap = cluster.records<RecordingGaps>().at(0)->gaps.at(0);
    EXPECT_TRUE(gap.subject.is(kinds::ClusterOperator));
    EXPECT_EQ(gap.time.length(), 53s);
    EXPECT_EQ(gap.afterVersion, 14);
    EXPECT_EQ(gap.untilVersion, 30);
    EXPECT_EQ(snapshot->problems().size(), 2U);
    EXPECT_THAT(problemsOf(*snapshot), HasSubstr("Not collected: nodes"));
    EXPECT_THAT(problemsOf(*snapshot),
                HasSubstr("missing for: ClusterOperator, openshift-cluster-version/cvo-1 (log)."));
}

TEST(LiveRecordingFormat, AGapMakesTheCountOfWritesALowerBound)
{
    const auto figuresOf = [](const std::string& path) {
        const SnapshotPtr snapshot = load({path});
        const auto& kinds = snapshot->clusters().at(0).derived<WriteHistory>().kinds;
        const KindWrites& operators = *std::ranges::find(kinds, "ClusterOperator", &KindWrites::kind);
        return WriteFigures(operators.counts, operators.sources);
    };
    EXPECT_EQ(figuresOf(versionOne + "/recording/000001.jsonl").stored, 3);
    EXPECT_EQ(figuresOf(versionOne).stored, std::nullopt);
    EXPECT_THAT(figuresOf(versionOne).storedText(""), testing::StartsWith("≥ "));
}

TEST(LiveRecordingFormat, KeepsEveryWholeRecordWhereverItIsCut)
{
    const std::string whole = readFile(versionOne + "/recording/000001.jsonl");
    for (std::size_t size = whole.find('\n') + 1; size <= whole.size(); size += 7) {
        const std::string cut = whole.substr(0, size);
        const bool endsWhole = whole[size] == '\n';
        const SnapshotPtr snapshot = loadText(cut);
        EXPECT_EQ(std::ssize(snapshot->index(FileId(0)).objects), std::ranges::count(cut, '\n') - 1 + endsWhole)
            << size;
        EXPECT_EQ(contains(problemsOf(*snapshot), "interrupted"), !endsWhole && !cut.ends_with('\n')) << size;
    }
}

TEST(LiveRecordingFormat, SaysWhatItCannotRead)
{
    const std::string whole = readFile(versionOne + "/recording/000001.jsonl");
    const SnapshotPtr damaged = loadText(replaced(whole, R"("type":"ADDED")", "\"type\":"));
    EXPECT_EQ(damaged->index(FileId(0)).objects.size(), 4U);
    EXPECT_THAT(problemsOf(*damaged), HasSubstr("line 5 cannot be read"));
    EXPECT_THAT(problemsOf(*loadText(replaced(whole, "Recording\":1", "Recording\":2"))),
                HasSubstr("version 2, which needs a newer release"));
    EXPECT_EQ(problemsOf(*loadText(whole + "{\"type\":\"LATER\"}\n")), "");
    EXPECT_THAT(problemsOf(*loadText(replaced(readFile(versionOne + "/collection.jsonl"), "END", "LATER"))),
                HasSubstr("did not finish"));
}

} // namespace
} // namespace gs::test
