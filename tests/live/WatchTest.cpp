#include "core/analysis/writes/WriteFigures.h"
#include "core/cluster/Recorder.h"
#include "core/model/Kinds.h"
#include "core/parse/recording/Recording.h"
#include "tests/live/ApiServer.h"

namespace gs::test {
namespace {

using testing::AllOf;
using Versions = std::vector<std::int64_t>;

class LiveWatch : public testing::Test {
protected:
    void SetUp() override { REQUIRE_API_SERVER(); }

    static ApiServer& server() { return ApiServer::shared(); }

    void write(const std::string& csv, int count)
    {
        for (int i = 0; i < count; ++i)
            written.push_back(server().setStatus(
                csv, concat(R"({"phase": "Succeeded", "message": ")", padding, std::to_string(written.size()), "\"}")));
    }

    bool awaitRecord(const std::string& text) const
    {
        return eventually([&] { return contains(everythingIn(folder + "/recording"), text); });
    }

    bool awaitLastWrite() const
    {
        return awaitRecord(concat(R"("resourceVersion":")", std::to_string(written.back()), "\""));
    }

    /// In the order of the files, not as the model sorts them.
    static Versions recordedWrites(const Snapshot& snapshot, std::string_view name)
    {
        auto files = snapshot.files();
        std::ranges::sort(files, {}, [](const auto& index) { return index->file.path; });
        Versions versions;
        std::optional<Time> last;
        for (const auto& index : files) {
            for (const ObjectVersion& version : index->objects) {
                if (version.ref.name != name || version.change != Change::Modified)
                    continue;
                EXPECT_TRUE(version.time && version.time >= last);
                last = version.time;
                versions.push_back(version.resourceVersion.value());
            }
        }
        return versions;
    }

    const std::string folder = scratchFolder();
    const std::string padding = std::string(500, '.');
    Versions written;
};

TEST_F(LiveWatch, RecordsFiveThousandWritesInOrderAndEachOnce)
{
    const std::string csv = server().createCsv("storm.v1");
    const auto recorder = startRecording(connectionFor(server().kubeconfig()), folder);
    write(csv, 5000);
    ASSERT_TRUE(awaitLastWrite());
    recorder->finish();
    server().remove(csv);

    EXPECT_TRUE(std::filesystem::exists(folder + "/recording/000002.jsonl"));
    const SnapshotPtr snapshot = load({folder});
    EXPECT_EQ(recordedWrites(*snapshot, "storm.v1"), written);
    const Object* object = snapshot->clusters().at(0).find(kinds::ClusterServiceVersion, "operators", "storm.v1");
    EXPECT_EQ(object->status()["message"].text(), padding + "4999");
    EXPECT_THAT(problemsOf(*snapshot), Not(HasSubstr("cut short")));
}

TEST_F(LiveWatch, AcrossARestartEachWriteIsRecordedOrInsideAGap)
{
    const std::string csv = server().createCsv("restart.v1");
    const std::string doomed = server().createCsv("doomed.v1");
    const auto recorder = startRecording(connectionFor(server().kubeconfig()), folder);
    write(csv, 50);
    server().kill();
    ASSERT_TRUE(eventually([&] { return recorder->status().state == live::RecorderState::Reconnecting; }));
    server().start(true);
    write(csv, 20);
    server().remove(doomed);
    server().kill();
    server().start();
    write(csv, 50);
    ASSERT_TRUE(awaitRecord(R"("type":"GAP","group":"operators.coreos.com","kind":"ClusterServiceVersion")"));
    write(csv, 10);
    ASSERT_TRUE(awaitLastWrite());
    recorder->finish();
    server().remove(csv);

    const SnapshotPtr snapshot = load({folder});
    const Cluster& cluster = snapshot->clusters().at(0);
    const auto inGap = [&](std::int64_t version) {
        return std::ranges::any_of(cluster.records<RecordingGaps>().at(0)->gaps, [&](const RecordingGap& gap) {
            return gap.subject.is(kinds::ClusterServiceVersion) && gap.afterVersion < version
                && version <= gap.untilVersion;
        });
    };
    Versions expected = written;
    std::erase_if(expected, inGap);
    EXPECT_EQ(recordedWrites(*snapshot, "restart.v1"), expected);
    EXPECT_GE(expected.size(), 10U);
    EXPECT_LE(expected.size(), written.size() - 20);
    EXPECT_FALSE(
        cluster.findEverSeen(ObjectRef::of(kinds::ClusterServiceVersion, "operators", "doomed.v1"))->present());
    EXPECT_THAT(problemsOf(*snapshot), AllOf(HasSubstr("The recording has a gap"), Not(HasSubstr("earlier state"))));
}

TEST_F(LiveWatch, GoesOnAfterEtcdIsRestored)
{
    const std::string csv = server().createCsv("restored.v1");
    server().backUpEtcd();
    server().createCsv("undone.v1");
    write(csv, 50);
    const auto recorder = startRecording(connectionFor(server().kubeconfig()), folder);
    write(csv, 200);
    ASSERT_TRUE(awaitLastWrite());
    server().restoreEtcd();
    ASSERT_TRUE(eventually([&] {
        const std::string records = everythingIn(folder + "/recording");
        return contains(records, R"("type":"GAP","group":"operators.coreos.com","kind":"ClusterServiceVersion")");
    }));
    write(csv, 5);
    ASSERT_LT(written.back(), written[249]);
    ASSERT_TRUE(awaitRecord(padding + "254"));
    recorder->finish();
    server().remove(csv);

    const SnapshotPtr snapshot = load({folder});
    const Cluster& cluster = snapshot->clusters().at(0);
    EXPECT_EQ(cluster.find(kinds::ClusterServiceVersion, "operators", "restored.v1")->status()["message"].text(),
              padding + "254");
    EXPECT_FALSE(cluster.find(kinds::ClusterServiceVersion, "operators", "undone.v1"));
    EXPECT_THAT(problemsOf(*snapshot), HasSubstr("gone back to an earlier state"));
    const KindWrites& csvs = cluster.derived<WriteHistory>().csvs();
    const ObjectWrites& writes = *csvs.find(ObjectRef::of(kinds::ClusterServiceVersion, "operators", "restored.v1"));
    const WriteFigures figures(writes.counts, csvs.sources);
    EXPECT_EQ(figures.stored, std::nullopt);
    EXPECT_EQ(figures.storedAtLeast, 200 + 1 + 5);
}

TEST_F(LiveWatch, TheCommandSurvivesBeingKilledAndEndsCleanlyOnASignal)
{
    const std::string csv = server().createCsv("killed.v1");
    for (const bool crash : {true, false}) {
        std::filesystem::remove_all(folder);
        written.clear();
        QProcess collect;
        startChild(collect, QCoreApplication::applicationDirPath().toStdString() + "/gatherscope",
                   {"collect", "--kubeconfig", server().kubeconfig(), "--output", folder, "--watch", "1h",
                    "--request-timeout", "180"});
        ASSERT_TRUE(collect.waitForReadyRead(-1));
        write(csv, 20);
        ASSERT_TRUE(awaitLastWrite());
        crash ? collect.kill() : collect.terminate();
        collect.waitForFinished(-1);
        EXPECT_EQ(collect.exitStatus() == QProcess::NormalExit && collect.exitCode() == 0, !crash);
        EXPECT_EQ(recordedWrites(*load({folder}), "killed.v1"), written);
        EXPECT_EQ(contains(gatherscope({"analyze", folder}).err, "The recording was cut short"), crash);
    }
    server().remove(csv);
}

TEST_F(LiveWatch, AUserWithFewRightsRecordsTheirOwnNamespace)
{
    const auto recorder = startRecording(connectionFor(server().kubeconfig(ApiServer::limitedToken, "shop")), folder);
    written.push_back(server().setStatus("/api/v1/namespaces/shop/pods/web", R"({"message": "seen"})"));
    ASSERT_TRUE(awaitLastWrite());
    recorder->finish();
    EXPECT_EQ(recorder->status().state, live::RecorderState::Watching);
    const SnapshotPtr snapshot = load({folder});
    EXPECT_EQ(recordedWrites(*snapshot, "web"), written);
    EXPECT_THAT(problemsOf(*snapshot), HasSubstr("so the recording is partial"));
}

} // namespace
} // namespace gs::test
