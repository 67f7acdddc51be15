// The summary and the findings are held against what `oc adm upgrade status` itself printed for the same objects.

#include "core/analysis/update/UpdateStatus.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

namespace {

using std::to_string;

class CausesAgainstOc : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override
    {
        REQUIRE_DATA();
        m_snapshot = upgradeStatusCase(GetParam());
        const auto output = [](const char* suffix) {
            return readFile(concat(unpacked("real/upgrade-status/examples.tar.xz"), "/examples/", GetParam(), suffix));
        };
        m_brief = output(".output");
        for (const char c : output(".detailed-output")) {
            if (c != ' ' || !m_detailed.ends_with(' '))
                m_detailed += c;
        }
    }

    const UpdateStatus& update() const { return m_snapshot->clusters().at(0).derived<UpdateStatus>(); }
    void expectSaid(const std::string& text) const
    {
        EXPECT_TRUE(contains(m_detailed, text)) << "oc does not say: " << text;
    }

    SnapshotPtr m_snapshot;
    std::string m_brief;
    std::string m_detailed; // with single spaces
};

TEST_P(CausesAgainstOc, TheControlPlaneIsAssessedAlike)
{
    const UpdateStatus& status = update();
    ASSERT_EQ(status.active, !contains(m_brief, "not updating"));
    if (!status.active)
        return;
    if (status.completed)
        return expectSaid(
            concat("Update to ", status.target.version, " successfully completed at ", formatTime(*status.completed)));
    const OperatorCounts& counts = status.operators;
    expectSaid("Assessment: " + inWords(status.assessment).english());
    expectSaid(concat("Target Version: ", status.target.version,
                      status.target.sameVersion
                          ? " to Multi"
                          : concat(" (from ", status.fromIncomplete ? "incomplete " : "", status.from, ")")));
    expectSaid(concat(to_string(*status.percent()), "% (", to_string(counts.updated), " operators updated, ",
                      to_string(status.updating.size()), " updating, ", to_string(status.operatorsWaiting()),
                      " waiting)"));
    expectSaid(concat("Health: ", to_string(counts.total - counts.unavailable - counts.degraded), " Healthy",
                      counts.unavailable > 0 ? concat(", ", to_string(counts.unavailable), " Unavailable") : ""));
    const auto seconds = [](std::string_view text) { return toSeconds(parseGoDuration(text).value()); };
    EXPECT_NEAR(toSeconds(*status.elapsed), seconds(before(after(m_detailed, "Duration: "), " ")), 30);
    if (const std::string_view left = before(after(m_detailed, "Remaining: "), ")"); isDigit(left.front())) {
        EXPECT_NEAR(toSeconds(*status.remaining), seconds(left), 180);
    }
}

TEST_P(CausesAgainstOc, PoolsAndNodesAreAssessedAlike)
{
    for (const PoolProgress& pool : update().active ? update().pools : std::vector<PoolProgress>()) {
        const bool master = pool.pool->name() == "master";
        if (master && pool.assessment == PoolAssessment::Completed) {
            expectSaid("All control plane nodes successfully updated");
            continue;
        }
        if (!master && !pool.nodes.empty()) {
            expectSaid(concat(pool.pool->name(), " ", inWords(pool.assessment).english(), " "));
            expectSaid(concat("(", to_string(pool.updated), "/", to_string(pool.nodes.size()), ") ",
                              to_string(pool.available), " Available, ", to_string(pool.progressing), " Progressing, ",
                              to_string(pool.draining), " Draining"));
        }
        for (const NodeProgress& node : pool.nodes) {
            expectSaid(concat(node.node->name(), " ", inWords(node.assessment).english(), " ",
                              inWords(node.phase).english(), " ", node.version.empty() ? "?" : node.version));
        }
    }
}

TEST_P(CausesAgainstOc, EachInsightIsAFindingOfItsLevelAndAGoodUpdateHasNoAlarm)
{
    static const Pattern insight(R"(\n\S+ +(Error|Warning) .*?(?:Cluster Operator|Cluster Version|Node) (\S+) is)");
    EXPECT_EQ(alarmsIn(*m_snapshot).empty(), !contains(m_brief, " Warning ") && !contains(m_brief, " Error "));
    const auto findings = m_snapshot->clusters()[0].derived<Diagnosis>().flattened();
    for (const auto& match : insight.findAll(m_brief)) {
        EXPECT_TRUE(std::ranges::any_of(findings, [&](const Finding* finding) {
            return finding->subject.name == match[2] && severityInWords(finding->severity).english() == match[1];
        })) << match[0];
    }
}

INSTANTIATE_TEST_SUITE_P(Causes, CausesAgainstOc,
                         testing::Values("4.14.1-degraded", "4.14.1-workers-started-updating-multiple-pools",
                                         "4.15.0-ec2-early", "4.15.0-ec2-b02-cos-not-annotated", "4.16.0-compact",
                                         "4.16.0-ec2-control-plane-updated-pdb-prohibits-draining", "to-multi-arch",
                                         "not-upgrading", "no-version-upgrading"));

TEST(CausesUpdate, FourDegradedOperatorsFoldUnderTheMasterThatIsNotInTheList)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = upgradeStatusCase("4.14.1-degraded");
    const auto& causes = causesIn(snapshot);
    EXPECT_EQ(causes.at(0).subject.display(), "Node ip-10-0-12-74.ec2.internal");
    EXPECT_THAT(causes[0].title.english(), HasSubstr("node list does not hold"));
    EXPECT_EQ(std::ranges::count(causes[0].explains, "operator-degraded", &Finding::rule), 4);
    EXPECT_EQ(std::ranges::count(causes, Severity::Info, &Finding::severity), std::ssize(causes) - 1);
}

} // namespace

} // namespace gs::test::causes
