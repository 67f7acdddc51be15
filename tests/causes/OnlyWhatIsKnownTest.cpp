#include "core/base/Shorten.h"
#include "core/base/Stop.h"
#include "core/knowledge/Knowledge.h"
#include "core/load/CaseLoader.h"
#include "core/report/findings/FindingsText.h"
#include "core/rules/RunRules.h"
#include "tests/causes/Fixtures.h"

#include <random>

namespace gs::test::causes {

namespace {

const std::string healthyRow = "NAME    READY   STATUS    RESTARTS   AGE\ncart-1   1/1     Running   0          5h\n";
const std::string unknownLines = "E0301 10:00:01.000000       1 mill.go:12] sluice 4 is jammed\n"
                                 "E0301 10:00:02.000000       1 mill.go:12] sluice 5 is jammed\n"
                                 "I0301 10:00:03.000000       1 mill.go:20] turning\n"
                                 "F0301 10:00:04.000000       1 mill.go:77] the wheel came off\n";
const std::string fullDatabase = "etcdserver: mvcc: database space exceeded\n";

std::string analysisOf(const std::string& text, std::vector<std::string> options = {},
                       const std::string& name = "paste.txt")
{
    options.insert(options.begin(), {"analyze", writeFile(concat(scratchFolder(), "/", name), text)});
    return gatherscope(options).out;
}

std::int64_t linesIn(std::string_view text)
{
    return std::ranges::count(text, '\n');
}

TEST(OnlyWhatIsKnown, APastedRowIsPartOfItsKindAndClearsNoRule)
{
    const SnapshotPtr paste = loadText(healthyRow);
    EXPECT_EQ(paste->clusters()[0].coverage(kinds::Pod), Coverage::Partial);
    EXPECT_THAT(paste->clusters()[0].derived<Diagnosis>().clear, IsEmpty());
    EXPECT_THAT(loadText(fullDatabase)->clusters()[0].derived<Diagnosis>().clear, IsEmpty());

    const SnapshotPtr gather = gatherOf({node("worker-0", condition("Ready", "True", 20min))}).snapshot();
    EXPECT_EQ(gather->clusters()[0].coverage(kinds::Node), Coverage::Collected);
    EXPECT_THAT(gather->clusters()[0].derived<Diagnosis>().clear, Not(IsEmpty()));
}

TEST(OnlyWhatIsKnown, UnknownFatalLinesAreQuotedWorstFirst)
{
    for (const char* name : {"paste.txt", "mill.log"}) {
        const std::string text = analysisOf(unknownLines, {}, name);
        EXPECT_THAT(text, Not(HasSubstr("No errors")));
        EXPECT_THAT(std::string(after(text, "the wheel came off")), HasSubstr("sluice 5 is jammed")) << text;
        EXPECT_EQ(parsed(analysisOf(unknownLines, {"--format", "json"}, name))->root()["notUnderstood"].size(), 2U);
    }
    EXPECT_THAT(analysisOf("The mill says\nerror: the wheel came off\n"), HasSubstr("> error: the wheel came off"));
}

TEST(OnlyWhatIsKnown, ALineThatAFindingAccountsForIsUnderstood)
{
    const std::string text = analysisOf("E0301 10:00:00.000000       1 mill.go:9] " + fullDatabase + unknownLines);
    const std::string rest(after(text, "== Not understood"));
    EXPECT_THAT(rest, HasSubstr("the wheel came off"));
    EXPECT_THAT(rest, Not(HasSubstr("space exceeded")));
    EXPECT_THAT(analysisOf("Our upgrade failed today.\n" + fullDatabase), Not(HasSubstr("Not understood")));
}

TEST(OnlyWhatIsKnown, AFindingWithNoObjectNamesNoneAndItsTextIsShort)
{
    const std::string text = analysisOf(fullDatabase);
    EXPECT_THAT(text, HasSubstr("> etcdserver: mvcc"));
    EXPECT_THAT(text, Not(HasSubstr("not in the data")));
    EXPECT_LE(linesIn(before(after(text, "== Could not be checked"), "\n\n")), 5);
    EXPECT_LE(linesIn(text), 30);
    EXPECT_THAT(analysisOf(fullDatabase, {"--verbose"}), HasSubstr("node-not-ready"));
}

TEST(OnlyWhatIsKnown, ANamelessSubjectIsCalledByItsKind)
{
    const Finding finding{.title = Message::verbatim("It is stuck")};
    const Story story{&finding, {}, {{ObjectRef::of(kinds::Subscription, "", "")}}};
    EXPECT_THAT(storyText(story), HasSubstr("* a Subscription\n"));
}

TEST(OnlyWhatIsKnown, AHarmlessLogLineLeavesAWarningAWarning)
{
    const std::string description
        = "$ oc get co dns -o yaml\nstatus:\n  conditions:\n  - type: Degraded\n    status: \"True\"\n"
          "    lastTransitionTime: \"2025-03-01T10:00:00Z\"\n    message: the wheel came off\n";
    const std::vector<std::string> alarms = alarmsIn(*loadText(description));
    ASSERT_THAT(alarms, Not(IsEmpty()));
    EXPECT_EQ(
        alarmsIn(*loadText(description + "$ oc logs mill-1\nI0301 10:00:03.000000       1 mill.go:20] turning\n")),
        alarms);
}

TEST(OnlyWhatIsKnown, ATableShowsNeitherAContainerNorItsLimit)
{
    const SnapshotPtr paste = loadText(replaced(healthyRow, "1/1     Running   0 ", "0/1     OOMKilled 9 "));
    const auto& findings = paste->clusters()[0].derived<Diagnosis>().findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0].detail.english(), "The kernel killed a container. The input does not show its memory limit.");
}

TEST(OnlyWhatIsKnown, AKnownBugIsToldOnce)
{
    REQUIRE_DATA();
    const std::string report = dataPath("bug-reports/copied-csv-storm.txt");
    const DocumentPtr json = parsed(gatherscope({"analyze", report, "--format", "json"}).out);
    const Value bug = json->root()["findings"].findItem("rule", "copied-csv-timestamp-loop")["knownBugs"].item(0);
    ASSERT_TRUE(bug);
    EXPECT_EQ(split(onOneLine(gatherscope({"analyze", report}).out), bug["verdict"].text()).size(), 2U);
}

TEST(OnlyWhatIsKnown, OneHarmlessNoteFitsThirtyLines)
{
    const std::string text = gatherscope({"analyze", writeGather(gatherOf({degradedOperator("dns", 1min, "No")}))}).out;
    EXPECT_THAT(text, HasSubstr("INFO  "));
    EXPECT_LE(linesIn(text), 30);
}

TEST(OnlyWhatIsKnown, WhatIsOverIsHistoryAndOnlyVerboseShowsIt)
{
    GatherBuilder builder = gatherOf({node("worker-0", condition("Ready", "True", 20min))});
    builder.file("namespaces/shop/pods/cart/cart/cart/logs/current.log", "2019-01-01T00:00:00Z " + fullDatabase);
    const std::string gather = writeGather(builder);
    EXPECT_THAT(gatherscope({"analyze", gather}).out, Not(HasSubstr("== History")));
    EXPECT_THAT(std::string(after(gatherscope({"analyze", gather, "--verbose"}).out, "== History")),
                HasSubstr("current.log:1"));
    EXPECT_EQ(parsed(gatherscope({"analyze", gather, "--format", "json"}).out)->root()["history"].size(), 1U);
}

TEST(OnlyWhatIsKnown, ALongMessageKeepsItsEndInDetailAndQuote)
{
    std::string message;
    for (int i = 0; i < 200; ++i)
        message += "while turning: ";
    const std::string gather = writeGather(gatherOf({degradedOperator("dns", 1h, message + "WHEEL-CAME-OFF")}));
    const std::string text = gatherscope({"analyze", gather}).out;
    EXPECT_THAT(std::string(after(text, "WHEEL-CAME-OFF")), HasSubstr("WHEEL-CAME-OFF")) << text;
}

TEST(Shortened, KeepsBothEndsWithinItsLimitAndCutsBetweenCharacters)
{
    EXPECT_EQ(shortened("pull image: get manifest: dial tcp: no such host", 33),
              "pull image: … dial tcp: no such host");
    std::mt19937 random(14);
    const std::array<std::string_view, 5> pieces{"a", "word", " ", "é", "語"};
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (auto count = random() % 60; count > 0; --count)
            text += pieces[random() % pieces.size()];
        const std::size_t limit = random() % 80;
        const std::string shown = shortened(text, limit);
        EXPECT_EQ(validUtf8(shown), shown);
        EXPECT_LE(shown.size(), limit + std::string_view(" … ").size());
        EXPECT_TRUE(text.starts_with(trimmed(before(shown, "…"))) || text.starts_with(' ')) << shown;
        EXPECT_TRUE(trimmed(text).ends_with(trimmed(after(shown, "…")))) << shown;
    }
}

TEST(RunRules, ARuleThatThrowsCostsOnlyItself)
{
    const SnapshotPtr snapshot = gatherOf({node("worker-0", condition("Ready", "Unknown", 20min))}).snapshot();
    const Rule throwing{"throwing", {}, {}, [](const Cluster&, Report& report) {
                            report.add({});
                            parallelFor(64, [](std::size_t) { throw std::out_of_range("no such cog"); });
                        }};
    const Diagnosis diagnosis = runRules(snapshot->clusters()[0], {throwing, *findRule("node-not-ready")});
    ASSERT_EQ(diagnosis.findings.size(), 1U);
    EXPECT_EQ(diagnosis.findings[0].rule, "node-not-ready");
    ASSERT_EQ(diagnosis.notices.size(), 1U);
    EXPECT_EQ(diagnosis.notices[0].english(), "The check throwing failed and was left out: no such cog");
}

TEST(RunRules, AStoppedAnalysisLeavesNothingHalfBuilt)
{
    const GatherBuilder gather = gatherOf({node("worker-0", condition("Ready", "Unknown", 20min))});
    const SnapshotPtr snapshot = gather.snapshot();
    static std::stop_source stop;
    stop = {};
    const Rule stopping{"stopping", {}, {}, [](const Cluster& cluster, Report&) {
                            stop.request_stop();
                            parallelFor(64, [&](std::size_t) { cluster.derived<Diagnosis>(); });
                        }};
    {
        const StopScope scope(stop.get_token());
        EXPECT_THROW(runRules(snapshot->clusters()[0], {stopping}), Stopped);
    }
    EXPECT_THAT(alarmsIn(*snapshot), ElementsAre(HasSubstr("node-not-ready")));
}

TEST(RunRules, ASlowPatternOfAUserLeavesANotice)
{
    CaseLoader loader(
        *Knowledge::withPacks({{"mine.yaml", "signatures:\n- {id: slow, match: 'mill (a+)+b!', title: Slow}\n"}}));
    GatherBuilder gather = gatherOf({degradedOperator("dns", 1h, "mill " + std::string(60, 'a') + " b!")});
    loader.addFiles({"gather"}, gather.contents());
    EXPECT_THAT(findingsText(*loader.snapshot(), Verbosity::Brief), HasSubstr("signature slow (mine.yaml:2)"));
}

} // namespace

} // namespace gs::test::causes
