#include "tests/support/Support.h"

namespace gs::test {
namespace {

using Edits = std::vector<std::pair<std::string, std::string>>;

struct Retelling {
    std::string name;
    Edits edits;
};

void PrintTo(const Retelling& retelling, std::ostream* out)
{
    *out << retelling.name;
}

/// Each report gives the answer in its README, however it is retold.
class BugReports : public testing::TestWithParam<Retelling> {
protected:
    void SetUp() override { REQUIRE_DATA(); }

    static std::string retold(std::string text)
    {
        for (const auto& [from, to] : GetParam().edits)
            text = replaced(text, from, to);
        return text;
    }
    void open(const std::string& report)
    {
        m_path = writeFile(scratchFolder() + "/comment.txt", retold(readFile(dataPath("bug-reports/" + report))));
        m_snapshot = load({m_path});
    }
    std::vector<const Finding*> found(std::string_view rule) const { return findingsOf(*m_snapshot, rule); }
    std::vector<std::string> alarms() const { return alarmsIn(*m_snapshot); }
    DocumentPtr json(const std::string& command) const
    {
        return parsed(gatherscope({command, "--format", "json", m_path}).out);
    }

private:
    std::string m_path;
    SnapshotPtr m_snapshot;
};

TEST_P(BugReports, TwoFailuresWereReportedLateAndTwoInTime)
{
    open("cvo-late-failure.txt");
    const auto late = found("cvo-late-failure-report");
    ASSERT_EQ(late.size(), 2U);
    EXPECT_EQ(late[0]->subject.name, retold("version--l946z"));
    EXPECT_EQ(late[0]->fact("delaySeconds"), Fact::Figure(std::int64_t(222)));
    EXPECT_EQ(late[0]->fact("faultAt"), Fact::Figure(at(retold("2021-07-22T08:55:00Z"))));
    EXPECT_EQ(late[1]->subject.name, retold("catalog-operator"));
    EXPECT_EQ(late[1]->fact("delaySeconds"), Fact::Figure(std::int64_t(872)));
    EXPECT_NE(late[0]->cluster, late[1]->cluster);
    EXPECT_EQ(found("cvo-payload-retrieval-failed").size(), 2U);

    const DocumentPtr timeline = json("timeline");
    std::vector<std::string> results;
    for (const Value attempt : timeline->root()["attempts"]) {
        if (attempt["start"].text().starts_with(retold("2022-01-20")))
            results.push_back(attempt["result"].string());
    }
    EXPECT_THAT(results, ElementsAre("succeeded", "succeeded", "failed", "failed"));
}

TEST_P(BugReports, ALeftoverConditionIsHarmless)
{
    open("stale-failing-condition.txt");
    const auto stale = found("stale-operator-condition");
    ASSERT_EQ(stale.size(), 1U);
    EXPECT_EQ(stale[0]->subject.name, retold("marketplace"));
    EXPECT_THAT(alarms(), IsEmpty());
}

TEST_P(BugReports, ReadingsOfATimestampImplyALoop)
{
    open("copied-csv-storm.txt");
    const auto loops = found("copied-csv-timestamp-loop");
    ASSERT_EQ(loops.size(), 1U);
    EXPECT_EQ(loops[0]->subject.name, retold("ibm-apiconnect.v2.1.0"));
    EXPECT_EQ(loops[0]->certainty, Certainty::Inferred);
    EXPECT_THAT(loops[0]->nextStep.english(), testing::AllOf(HasSubstr("watch"), HasSubstr("audit")));
    EXPECT_EQ(alarms().size(), 1U);
}

TEST_P(BugReports, AStuckExtensionHasItsGraph)
{
    open("extension-stuck.txt");
    const auto stuck = found("extension-stuck-revision");
    ASSERT_EQ(stuck.size(), 1U);
    EXPECT_EQ(stuck[0]->subject.name, retold("extension-88138"));
    EXPECT_EQ(stuck[0]->fact("rollingOut"), Fact::Figure(retold("1.0.2")));
    EXPECT_EQ(stuck[0]->chain.back().name, retold("nginx88138-controller-manager"));

    const DocumentPtr revisions = json("revisions");
    std::vector<std::string> edges;
    for (const Value edge : revisions->root()["extensions"].item(0)["upgradeEdges"])
        edges.push_back(concat(edge["from"].text(), " ", edge["type"].text(), " ", edge["to"].text()));
    EXPECT_THAT(edges,
                testing::IsSupersetOf(
                    {retold("1.0.1 replaces 1.0.2"), retold("1.0.2 replaces 1.0.3"), retold("1.0.1 skips 1.0.3")}));
}

TEST_P(BugReports, OneOfThreeExcerptsHasLostItsControllersLines)
{
    open("machine-controller-logging.txt");
    EXPECT_THAT(alarms(), ElementsAre(HasSubstr("machine-controller-logging-lost")));
}

const Edits renamed{{"l946z", "x7k2p"},
                    {"catalog-operator", "packet-broker"},
                    {"marketplace", "orchard"},
                    {"ibm-apiconnect.v2.1.0", "acme-gateway.v7.3.1"},
                    {"ibm-apiconnect", "acme-gateway"},
                    {"88138", "40417"},
                    {"nginx", "caddy"},
                    {"1.0.1", "3.4.5"},
                    {"1.0.2", "3.4.7"},
                    {"1.0.3", "3.5.0"},
                    {"5b4996fb88-bzst7", "7c9d8f6b5-q2wxz"},
                    {"2021-07-22", "2021-09-03"},
                    {"2022-01-20", "2022-02-11"},
                    {"I0120 ", "I0211 "},
                    {"E0120 ", "E0211 "},
                    {"W0120 ", "W0211 "},
                    {"2019-04-29", "2019-06-17"},
                    {"2020-12-", "2024-10-"}};

INSTANTIATE_TEST_SUITE_P(Paste, BugReports,
                         testing::Values(Retelling{"AsItIs"}, Retelling{"WithOtherNamesVersionsAndDates", renamed},
                                         Retelling{"SavedOnWindows", {{"\n", "\r\n"}}},
                                         Retelling{"QuotedInAMail", {{"\n", "\n> "}}}),
                         [](const auto& info) { return info.param.name; });

} // namespace
} // namespace gs::test
