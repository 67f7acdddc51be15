#include "core/sample/SampleCase.h"
#include "tests/writes/Captures.h"

namespace gs::test {
namespace {

using enum CaptureForm;

constexpr std::string_view timestampLoop = "copied-csv-timestamp-loop";
constexpr std::string_view noOpWrites = "copied-csv-noop-writes";
constexpr std::string_view flapping = "csv-flapping";
constexpr std::string_view hotLoop = "write-hot-loop";

/// An olm-operator with one CSV, which has succeeded and has been copied to four namespaces.
class CopiedCsvRules : public testing::Test {
protected:
    void SetUp() override
    {
        m_server.put(csvIn("home"), "{}", {"system:admin", "catalog/v0.0.0"});
        enter("Succeeded");
        m_server.wait(1h);
    }

    static ObjectRef csvIn(std::string_view ns) { return ObjectRef::of(kinds::ClusterServiceVersion, ns, "lamp.v1"); }

    void write(std::string_view ns, std::string_view stamp, bool toStatus = true)
    {
        const bool isCopy = ns != "home";
        m_server.put(
            csvIn(ns),
            fill(
                R"({"status":{"conditions":[$history],"lastUpdateTime":"$stamp","message":"$message","phase":"$phase","reason":"$reason"}})",
                {{"history", join(m_history, ",")},
                 {"stamp", stamp},
                 {"message", isCopy ? "The operator is running in home but is managing this namespace" : m_stamp},
                 {"phase", m_phase},
                 {"reason", isCopy ? "Copied" : "Because"}}),
            {"system:serviceaccount:olm:olm", "olm/v0.0.0"}, toStatus);
    }

    void writeCopies(std::string_view stamp, bool toStatus = true)
    {
        for (const char* ns : {"a", "b", "c", "d"})
            write(ns, stamp, toStatus);
    }

    /// Changes the original's message, and with it the time. The copies follow.
    void touch()
    {
        m_stamp = m_server.now();
        write("home", m_stamp);
        writeCopies(m_stamp);
    }

    void enter(std::string_view phase)
    {
        m_server.wait(5s);
        m_phase = phase;
        m_history.push_back(
            concat(R"({"lastUpdateTime":")", m_server.now(), R"(","phase":")", phase, R"(","reason":"Because"})"));
        touch();
    }

    void relapse()
    {
        for (const char* phase : {"Failed", "Pending", "InstallReady", "Installing", "Succeeded"})
            enter(phase);
    }

    /// Eight syncs of an original that does not change.
    void sync(const std::function<void()>& copy)
    {
        for (int round = 0; round < 8; ++round) {
            m_server.wait(30s);
            write("home", m_stamp);
            copy();
        }
    }

    void stamp()
    {
        sync([this] { writeCopies(m_server.now()); });
    }

    static std::vector<std::string_view> rulesFiring(const SnapshotPtr& snapshot)
    {
        std::vector<std::string_view> rules;
        for (const Rule& rule : writeRules())
            rules.insert(rules.end(), runRule(rule.id, snapshot).findings.size(), rule.id);
        return rules;
    }

    CapturingServer m_server;
    std::string m_stamp;

private:
    std::string m_phase;
    std::vector<std::string> m_history;
};

TEST_F(CopiedCsvRules, StampingIsOneFindingFromAnySource)
{
    stamp();
    for (const CaptureForm form : formsWithBodies)
        EXPECT_THAT(rulesFiring(m_server.snapshot({form})), ElementsAre(timestampLoop)) << fileNameOf(form);
    EXPECT_THAT(rulesFiring(m_server.snapshot({AuditWithoutBodies})), ElementsAre(timestampLoop));

    const RuleResult result = runRule(timestampLoop, m_server.snapshot({AuditWithBodies}));
    const Finding& finding = result.findings.at(0);
    EXPECT_EQ(finding.subject, csvIn("home"));
    EXPECT_EQ(finding.certainty, Certainty::Observed);
    EXPECT_EQ(finding.fact("copies"), Fact::Figure(std::int64_t(4)));
    EXPECT_EQ(finding.fact("writes"), Fact::Figure(std::int64_t(32)));
    EXPECT_THAT(quotedEvidence(*result.snapshot, finding), HasSubstr("lastUpdateTime"));
    EXPECT_THAT(finding.remedy.english(), HasSubstr("4.6.9 and 4.7.0"));
}

TEST_F(CopiedCsvRules, StampingShowsInOneGatherAndIsOverWhenTheStampsAreOld)
{
    stamp();
    const RuleResult live = runRule(timestampLoop, m_server.gather().snapshot());
    ASSERT_EQ(live.findings.size(), 1U);
    EXPECT_EQ(live.findings[0].severity, Severity::Warning);
    EXPECT_EQ(live.findings[0].certainty, Certainty::Inferred);
    EXPECT_THAT(live.findings[0].nextStep.english(), HasSubstr("oc get csv -A -w"));
    m_server.wait(2h);
    EXPECT_EQ(runRule(timestampLoop, m_server.gather().snapshot()).findings.at(0).severity, Severity::Info);
}

TEST_F(CopiedCsvRules, CopiesThatFollowTheOriginalsTimeAreNotStamped)
{
    for (int round = 0; round < 8; ++round) {
        m_server.wait(5min);
        touch();
    }
    for (const CaptureForm form : {AuditWithBodies, AuditWithoutBodies, EtcdSimple, WatchYaml})
        EXPECT_THAT(rulesFiring(m_server.snapshot({form})), IsEmpty()) << fileNameOf(form);
    EXPECT_THAT(rulesFiring(m_server.gather().snapshot()), IsEmpty());
}

TEST_F(CopiedCsvRules, NoOpsOnCopiesShowOnlyInAuditLogs)
{
    sync([this] {
        writeCopies(m_stamp, false);
        writeCopies(m_stamp);
    });
    EXPECT_THAT(rulesFiring(m_server.snapshot({AuditWithoutBodies})), ElementsAre(noOpWrites));
    const RuleResult result = runRule(noOpWrites, m_server.snapshot({AuditWithBodies}));
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_EQ(result.findings[0].subject, csvIn("home"));
    EXPECT_EQ(result.findings[0].fact("writes"), Fact::Figure(std::int64_t(64)));
    EXPECT_THAT(result.findings[0].remedy.english(), testing::AllOf(HasSubstr("4.14"), HasSubstr("4.20.0")));
    EXPECT_EQ(runRule(noOpWrites, m_server.snapshot({EtcdFields})).outcome, Outcome::CannotTell);
    EXPECT_EQ(runRule(noOpWrites, m_server.gather().snapshot()).outcome, Outcome::CannotTell);
}

TEST_F(CopiedCsvRules, NoOpsOnTheOriginalAreNormal)
{
    sync([] {});
    EXPECT_THAT(rulesFiring(m_server.snapshot({AuditWithBodies})), IsEmpty());
    EXPECT_EQ(runRule(noOpWrites, m_server.snapshot({AuditWithoutBodies})).outcome, Outcome::Clear);
}

TEST_F(CopiedCsvRules, OneRelapseIsNoFlapButFourAre)
{
    relapse();
    for (const CaptureForm form : {AuditWithBodies, AuditWithoutBodies})
        EXPECT_THAT(rulesFiring(m_server.snapshot({form})), IsEmpty());
    relapse();
    relapse();
    relapse();
    for (const CaptureForm form : {AuditWithBodies, AuditWithoutBodies, EtcdJson, WatchJson})
        EXPECT_THAT(rulesFiring(m_server.snapshot({form})), ElementsAre(flapping)) << fileNameOf(form);
    const RuleResult result = runRule(flapping, m_server.gather().snapshot());
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_EQ(result.findings[0].severity, Severity::Warning);
    EXPECT_EQ(result.findings[0].fact("relapses"), Fact::Figure(std::int64_t(4)));

    m_server.wait(1h);
    EXPECT_EQ(runRule(flapping, m_server.gather().snapshot()).outcome, Outcome::Clear);
}

TEST(WriteRules, CannotTellWithoutCsvsOrWrites)
{
    const SnapshotPtr snapshot
        = GatherBuilder().object("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}}").snapshot();
    for (const Rule& rule : writeRules())
        EXPECT_EQ(runRule(rule.id, snapshot).outcome, Outcome::CannotTell) << rule.id;
}

TEST(WriteRules, TheSampleCaseHasAStorm)
{
    GatherBuilder gather;
    addWritesSample(gather);
    EXPECT_EQ(runRule(timestampLoop, gather.snapshot()).findings.size(), 1U);
}

class HotLoopRule : public testing::Test {
protected:
    /// `content` gets the number of the turn.
    void repeat(int times, Duration pause, const ObjectRef& ref, const std::function<std::string(int)>& content,
                const std::vector<Writer>& writers = {{"system:serviceaccount:shop:shop", "shop/v1"}})
    {
        for (int turn = 0; turn < times; ++turn) {
            m_server.wait(pause);
            m_server.put(ref, content(turn), writers[std::size_t(turn) % writers.size()]);
        }
    }

    std::function<std::string(int)> timeIn(std::string_view field)
    {
        return [this, field](int) { return concat(R"({"status":{")", field, "\":\"", m_server.now(), "\"}}"); };
    }

    static std::string seesaw(int turn) { return concat(R"({"spec":{"replicas":)", turn % 2 ? "1" : "3", "}}"); }
    static std::string counter(int turn) { return concat(R"({"status":{"count":)", std::to_string(turn), "}}"); }
    static ObjectRef widget(std::string_view ns = "shop")
    {
        return ObjectRef::of({"example.com", "Widget"}, ns, "cart");
    }

    std::vector<std::string> titles(CaptureForm form = AuditWithBodies) const
    {
        std::vector<std::string> found;
        for (const Finding& finding : runRule(hotLoop, m_server.snapshot({form})).findings)
            found.push_back(finding.title.english());
        return found;
    }

    CapturingServer m_server;
};

TEST_F(HotLoopRule, FindsStampingOnceForAllNamespaces)
{
    for (const char* ns : {"a", "b", "c"})
        repeat(40, 1s, widget(ns), timeIn("lastSyncTime"));
    for (const CaptureForm form : formsWithBodies) {
        EXPECT_THAT(
            titles(form),
            ElementsAre("shop rewrites Widget a/cart and 2 more in a hot loop, changing only status.lastSyncTime"))
            << fileNameOf(form);
    }
}

TEST_F(HotLoopRule, FindsAFightAndNamesBothWriters)
{
    repeat(14, 10s, widget(), seesaw, {{"one", "scaler/v1"}, {"two", "argocd/v2"}});
    for (const CaptureForm form : {AuditWithBodies, WatchJsonEvents})
        EXPECT_THAT(titles(form), ElementsAre("argocd and scaler fight over spec.replicas of Widget shop/cart"));
}

TEST_F(HotLoopRule, TellsProgramsOfOneNameApartByTheirUsers)
{
    repeat(14, 10s, widget(), seesaw, {{"one", "manager/v0.0.0"}, {"two", "manager/v0.0.0"}});
    EXPECT_THAT(titles(), ElementsAre("one and two fight over spec.replicas of Widget shop/cart"));
}

TEST_F(HotLoopRule, FindsAValueThatNeverSettles)
{
    repeat(320, 200ms, widget(), counter);
    EXPECT_THAT(titles(), ElementsAre("shop rewrites status.count of Widget shop/cart in a hot loop"));
    EXPECT_THAT(titles(AuditWithoutBodies), ElementsAre(HasSubstr("in a hot loop")));
}

TEST_F(HotLoopRule, FindsNoOpsAndConflicts)
{
    repeat(130, 100ms, widget("a"), [](int) { return "{}"; });
    repeat(1, 1s, widget("b"), counter);
    for (int turn = 0; turn < 130; ++turn)
        m_server.conflict(widget("b"), {"one", "shop/v1"});
    EXPECT_THAT(
        titles(),
        ElementsAre(HasSubstr("conflicting writes to Widget b/cart"), HasSubstr("change nothing to Widget a/cart")));
}

TEST_F(HotLoopRule, LeavesLeasesHeartbeatsRolloutsAndSlowResyncsAlone)
{
    repeat(320, 500ms, ObjectRef::of(kinds::Lease, "shop", "cart"), timeIn("renewTime"));
    repeat(60, 1s, widget("a"), timeIn("lastHeartbeatTime"));
    repeat(60, 30s, widget("b"), timeIn("lastSyncTime"));
    repeat(14, 1h, widget("c"), seesaw, {{"one", "scaler/v1"}, {"two", "argocd/v2"}});
    repeat(200, 200ms, ObjectRef::of(kinds::Deployment, "shop", "web"), counter,
           {{"system:serviceaccount:kube-system:deployment-controller", "kube-controller-manager/v1.33.4"}});
    EXPECT_THAT(titles(), IsEmpty());
    EXPECT_THAT(titles(AuditWithoutBodies), IsEmpty());
}

} // namespace
} // namespace gs::test
