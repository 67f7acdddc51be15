#include "core/analysis/timeline/Timeline.h"
#include "tests/writes/Captures.h"

namespace gs::test {
namespace {

constexpr std::array streams{"audit-writerequestbodies.log",
                             "etcd-watch-fields.txt",
                             "etcd-watch-simple.txt",
                             "etcd-watch-json.jsonl",
                             "oc-watch.json",
                             "oc-watch-events.jsonl",
                             "oc-watch.yaml"};

/// "rule namespace/name" for each finding of the rules about writes.
std::vector<std::string> stormsIn(const SnapshotPtr& snapshot)
{
    std::vector<std::string> storms;
    for (const Rule& rule : writeRules()) {
        for (const Finding& finding : runRule(rule.id, snapshot).findings) {
            storms.push_back(concat(rule.id, " ", finding.subject.name));
            EXPECT_EQ(finding.severity, Severity::Warning) << storms.back();
            EXPECT_EQ(finding.fact("copies"), Fact::Figure(std::int64_t(29))) << storms.back();
            EXPECT_THAT(quotedEvidence(*snapshot, finding), Not(IsEmpty()));
        }
    }
    std::ranges::sort(storms);
    return storms;
}

class CsvRecording : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override
    {
        REQUIRE_DATA();
        m_expected = parsed(readFile(path("expected.json")));
    }

    static std::string path(std::string_view file) { return concat(recording("csv-" + GetParam()), "/", file); }
    Value expected() const { return m_expected->root(); }
    Value expected(std::string_view capture) const { return expected()["captures"][capture]; }

    static std::vector<std::string> expectedStorms(bool isAudited)
    {
        if (GetParam() == "flapping")
            return {"csv-flapping quillstore-operator.v0.9.1"};
        if (GetParam() == "settles" || (GetParam() == "noop-puts" && !isAudited))
            return {};
        const std::string rule = GetParam() == "stamping" ? "copied-csv-timestamp-loop" : "copied-csv-noop-writes";
        return {rule + " lantern-operator.v1.4.2", rule + " quillstore-operator.v0.9.1"};
    }

    static void expectStored(Value actual, Value wanted)
    {
        EXPECT_EQ(actual["stored"].text(), wanted["storedWrites"].text());
        EXPECT_EQ(actual["uncompared"].text(), wanted["noEarlierVersion"].text());
        for (const char* key : {"creates", "deletes", "timestampOnly", "meaningful", "bookkeepingOnly"})
            EXPECT_EQ(actual[key].text(), wanted[key].text()) << key;
    }

private:
    DocumentPtr m_expected;
};
INSTANTIATE_TEST_SUITE_P(Writes, CsvRecording, testing::Values("stamping", "settles", "flapping", "noop-puts"),
                         [](const auto& name) { return replaced(name.param, "-", "_"); });

TEST_P(CsvRecording, EachStreamGivesItsFiguresAndRule)
{
    for (const std::string_view file : streams) {
        SCOPED_TRACE(file);
        const SnapshotPtr snapshot = load({path(file)});
        const DocumentPtr json = writesJson(snapshot);
        const Value totals = json->root()["totals"];
        const Value wanted = expected(file);
        expectStored(totals, wanted);
        EXPECT_EQ(totals["requests"].integer(), wanted["writeRequests"].integer());
        EXPECT_EQ(totals["conflicts"].integer(), wanted["conflicts"].integer());
        EXPECT_EQ(totals["noOps"].integer(), wanted["noOpUpdates"].integer());
        if (!file.starts_with("audit")) {
            EXPECT_EQ(totals["writesToAllKinds"].integer(), wanted["etcdEvents"].integer());
        }
        EXPECT_EQ(json->root()["originals"].size(), wanted["byCSV"].size());
        for (const Value original : json->root()["originals"])
            expectStored(original, wanted["byCSV"][original.at("subject.name").text()]);
        EXPECT_EQ(stormsIn(snapshot), expectedStorms(file.starts_with("audit")));
    }
}

TEST_P(CsvRecording, TheAuditLogWithoutBodiesGivesWhatItCanAndTheRule)
{
    const SnapshotPtr snapshot = load({path("audit-default.log")});
    const DocumentPtr json = writesJson(snapshot);
    const Value totals = json->root()["totals"];
    const Value wanted = expected("audit-default.log");
    for (const auto& [ours, theirs] :
         {std::pair("requests", "writeRequests"), std::pair("conflicts", "conflicts"),
          std::pair("creates", "creates201"), std::pair("noOps", "nextUpdateSendsSameResourceVersion"),
          std::pair("uncompared", "nextUpdateSendsOtherResourceVersion"),
          std::pair("undecided", "lastUpdateOfItsObject")})
        EXPECT_EQ(totals[ours].text(), wanted[theirs].text()) << ours;
    for (const char* unknown : {"stored", "timestampOnly", "meaningful"})
        EXPECT_EQ(totals[unknown].type(), ValueType::Null) << unknown;
    for (const Value original : json->root()["originals"]) {
        const Value known = expected()["originals"].findItem("name", original.at("subject.name").text());
        EXPECT_EQ(original.at("subject.namespace").text(), known["namespace"].text());
        EXPECT_EQ(original["copies"].text(), known["copies"].text());
    }
    EXPECT_EQ(stormsIn(snapshot), expectedStorms(true));
}

TEST_P(CsvRecording, OneSnapshotComparesCopiesWithTheirOriginals)
{
    for (const char* folder : {"inspect-1", "inspect-2"}) {
        SCOPED_TRACE(folder);
        const SnapshotPtr snapshot = load({path(folder)});
        const KindWrites& csvs = historyOf(snapshot).csvs();
        for (const CopyStamp stamp : {CopyStamp::Later, CopyStamp::Equal, CopyStamp::Earlier}) {
            EXPECT_EQ(
                std::ranges::count(csvs.objects, stamp, &ObjectWrites::stamp),
                expected(folder)["copyLastUpdateTimeAgainstOriginal"][copyStampInWords(stamp).english()].integer());
        }
        EXPECT_EQ(writesJson(snapshot)->root().at("totals.stored").type(), ValueType::Null);
        EXPECT_EQ(stormsIn(snapshot), expectedStorms(false));
    }
}

TEST_P(CsvRecording, TwoSnapshotsGiveTheNetChange)
{
    const SnapshotPtr snapshot = load({path("inspect-1"), path("inspect-2")});
    const WriteCounts& counts = historyOf(snapshot).csvs().counts;
    const Value wanted = expected()["inspect1ToInspect2"];
    EXPECT_EQ(counts[WriteClass::Created], wanted["added"].integer());
    EXPECT_EQ(counts[WriteClass::TimestampOnly], wanted["timestampOnly"].integer());
    EXPECT_EQ(counts[WriteClass::Meaningful], wanted["meaningful"].integer());
    EXPECT_EQ(stormsIn(snapshot), expectedStorms(false));
}

TEST_P(CsvRecording, AllCapturesTogetherCountEachWriteOnce)
{
    const SnapshotPtr snapshot = load({recording("csv-" + GetParam())});
    const DocumentPtr json = writesJson(snapshot);
    const Value wanted = expected("audit-writerequestbodies.log");
    expectStored(json->root()["totals"], wanted);
    EXPECT_EQ(json->root().at("totals.requests").text(), wanted["writeRequests"].text());
    EXPECT_EQ(stormsIn(snapshot), expectedStorms(true));
}

TEST(RealWrites, TheAzureCopiesStandUnderTwoOriginalsWithNoStorm)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = realCase(azureGather);
    std::vector<std::string> families;
    for (const CsvFamily& family : historyOf(snapshot).csvs().families)
        families.push_back(
            concat(family.original ? family.ref.qualifiedName() : "", " ", std::to_string(family.copies.size())));
    EXPECT_THAT(families,
                ElementsAre("cfe-test-namespace/image-caching-operator.v0.0.1 64",
                            "cfe-test-namespace/projectrequestlimits.v0.0.1 64",
                            "openshift-operator-lifecycle-manager/packageserver 0"));
    EXPECT_THAT(stormsIn(snapshot), IsEmpty());
}

TEST(RealWrites, AHealthyAuditLogIsReadWholeWithNoStorm)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = realCase("real/audit-4.12/audit_in.log.gz");
    EXPECT_THAT(snapshot->problems(), IsEmpty());
    EXPECT_GT(historyOf(snapshot).allWrites, 0);
    EXPECT_THAT(stormsIn(snapshot), IsEmpty());
}

TEST(RealWrites, TheBugReportsReadingsSuggestTheLoopOnOneCsv)
{
    REQUIRE_DATA();
    const auto findings = findingsOf(*realCase("bug-reports/copied-csv-storm.txt"), "copied-csv-timestamp-loop");
    ASSERT_EQ(findings.size(), 1U);
    const Finding& finding = *findings[0];
    EXPECT_EQ(finding.subject.name, "ibm-apiconnect.v2.1.0");
    EXPECT_EQ(finding.certainty, Certainty::Inferred);
    EXPECT_EQ(finding.evidence.size(), 5U);
    EXPECT_THAT(finding.remedy.english(), HasSubstr("4.6.9"));
    EXPECT_THAT(finding.nextStep.english(), HasSubstr("gather_audit_logs"));
}

TEST(RealWrites, HaveALaneOnTheTimelineThatSpansThem)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = load({recording("csv-stamping") + "/audit-writerequestbodies.log"});
    const auto& timeline = snapshot->clusters().at(0).derived<Timeline>();
    std::optional<TimeRange> drawn;
    for (const Mark& mark : timeline.marks) {
        if (mark.lane == LaneId::Writes) {
            widen(drawn, mark.span.range.begin);
            widen(drawn, mark.span.range.end);
        }
    }
    ASSERT_TRUE(drawn);
    EXPECT_EQ(drawn->begin, at("2026-12-25T09:38:40.556859Z"));
    EXPECT_EQ(drawn->end, at("2026-12-25T09:42:12.825044Z"));
}

} // namespace
} // namespace gs::test
