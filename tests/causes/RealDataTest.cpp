// What must hold for every input: the real data, the recordings, the sample and the catalogue's fixtures.

#include "core/base/Text.h"
#include "core/input/CleanContent.h"
#include "core/sample/SampleCase.h"
#include "tests/causes/Catalogue.h"

namespace gs::test::causes {

namespace {

/// Finds the position by counting lines and characters anew, so that it shares nothing with quote().
void expectQuoteStands(const Snapshot& snapshot, const Evidence& evidence)
{
    const auto quoted = quote(snapshot, evidence.source);
    ASSERT_TRUE(quoted);
    const SourceFile& file = snapshot.file(evidence.source.file);
    EXPECT_EQ(quoted->file, file.path);
    const std::uint64_t end = savedRange(*file.content, {0, evidence.source.end()}).value().end;
    const std::string text = validUtf8(savedContent(file.content)->text(0, end).value());
    std::string_view rest = text;
    for (std::uint64_t line = 1; line < quoted->line; ++line)
        rest = after(rest, "\n");
    for (std::uint64_t column = 1; column < quoted->column; ++column)
        rest.remove_prefix(utf8Length(rest));
    EXPECT_FALSE(quoted->text.empty());
    EXPECT_TRUE(rest.starts_with(quoted->text))
        << quoted->file << ':' << quoted->line << ':' << quoted->column << ' ' << quoted->text;
}

void expectSoundFindings(const SnapshotPtr& snapshot)
{
    for (const Cluster& cluster : snapshot->clusters()) {
        std::set<std::string> keys;
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
            SCOPED_TRACE(finding->key());
            EXPECT_TRUE(keys.insert(finding->key()).second) << "it is reported twice";
            EXPECT_FALSE(finding->remedy.empty());
            EXPECT_FALSE(finding->evidence.empty());
            EXPECT_THAT(finding->chain, Contains(finding->subject));
            for (const Evidence& evidence : finding->evidence)
                expectQuoteStands(*snapshot, evidence);
            for (const Finding& symptom : finding->explains)
                EXPECT_GE(finding->severity, symptom.severity);
        }
    }
}

std::vector<std::string> entriesOf(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

TEST(CausesEverywhere, QuotesStandWhereTheySayInFixturesAndTheSample)
{
    expectSoundFindings(sampleGather().snapshot());
    for (const CatalogueEntry& entry : catalogue())
        expectSoundFindings(gatherOf(entry.fault).snapshot());
}

TEST(CausesEverywhere, InsightsArchivesOfAHealthyInstallRaiseNoAlarm)
{
    REQUIRE_DATA();
    const auto archives = entriesOf(unpacked(gcpGather) + "/must-gather/insights-data/insights-operator");
    ASSERT_EQ(archives.size(), 2U);
    for (const std::string& archive : archives)
        EXPECT_THAT(alarmsIn(*load({archive})), IsEmpty()) << archive;
}

TEST(CausesEverywhere, QuotesStandWhereTheySayInAllRealData)
{
    REQUIRE_DATA();
    int inputs = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dataPath(""))) {
        const std::string relative = entry.path().lexically_relative(dataPath(""));
        const bool isInput
            = contains(relative, ".tar.") || (relative.starts_with("bug-reports/") && relative.ends_with(".txt"));
        if (!isInput || contains(relative, "/catalog-"))
            continue;
        SCOPED_TRACE(relative);
        expectSoundFindings(realCase(relative));
        ++inputs;
    }
    EXPECT_GT(inputs, 30);
}

TEST(CausesEverywhere, HealthyGathersRaiseNoAlarm)
{
    REQUIRE_DATA();
    for (const std::string& gather :
         {awsGather, gcpGather, std::string("real/gather-4.14-odf-plugin/must-gather-minimal.tar.xz"),
          std::string("bug-reports/stale-failing-condition.txt")})
        EXPECT_THAT(alarmsIn(*realCase(gather)), IsEmpty()) << gather;
}

TEST(CausesEverywhere, HealthyRecordingsRaiseNoAlarmAsAWholeOrInAnyPart)
{
    REQUIRE_DATA();
    for (const char* name : {"cvo-healthy-update", "csv-settles", "extension-healthy", "extension-healthy-queued",
                             "extension-helm-healthy", "extension-objectset-healthy"}) {
        std::vector<std::string> parts = entriesOf(recording(name));
        parts.push_back(recording(name));
        for (const std::string& part : parts) {
            if (const auto snapshot = loadCase({part})) {
                EXPECT_THAT(alarmsIn(**snapshot), IsEmpty()) << part;
            }
        }
    }
    EXPECT_THAT(alarmsIn(*load({recording("extension-recovered")})), IsEmpty());
}

TEST(CausesEverywhere, NoMomentOfAHealthyUpdatesWatchRaisesAnAlarm)
{
    REQUIRE_DATA();
    const std::string watch = readFile(recording("cvo-healthy-update") + "/clusterversion-watch.json");
    int moments = 0;
    for (std::size_t end = watch.find("\n}"); end != std::string::npos; end = watch.find("\n}", end + 1), ++moments)
        EXPECT_THAT(alarmsIn(*loadText(watch.substr(0, end + 2), "watch.json")), IsEmpty()) << moments;
    EXPECT_GT(moments, 20);
}

TEST(CausesEverywhere, TheTopChainOfEachRecordingReachesTheStagedCause)
{
    REQUIRE_DATA();
    for (const auto& [name, cause] :
         std::map<std::string, std::string>{{"cvo-cordoned-deployment", "Node master-0"},
                                            {"cvo-cordoned-deployment-4.10", "Node master-0"},
                                            {"cvo-payload-unreachable", "Pod version--586g4"},
                                            {"cvo-stuck-update", "Pod machine-api-operator-77dd4bd957-grhqx"}}) {
        for (const std::string& tree : entriesOf(recording(name))) {
            if (!baseName(tree).starts_with("must-gather"))
                continue;
            SCOPED_TRACE(tree);
            const SnapshotPtr snapshot = load({tree});
            const auto chain = chainOf(causesIn(snapshot).at(0));
            EXPECT_EQ(chain.front(), "ClusterVersion version");
            EXPECT_EQ(chain.back(), cause);
            for (const Finding& other : std::span(causesIn(snapshot)).subspan(1))
                EXPECT_TRUE(other.severity == Severity::Info || other.rule == "cvo-late-failure-report") << other.key();
        }
    }
}

} // namespace

} // namespace gs::test::causes
