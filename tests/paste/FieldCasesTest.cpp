// Pastes in the shapes of public reports, against the answers in their cases.tsv.

#include "tests/support/Support.h"

#include <QRegularExpression>

namespace gs::test {
namespace {

bool says(const std::vector<Message>& texts, std::string_view pattern)
{
    return QRegularExpression(toQString(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(toQString(Message::joined(texts).english()))
        .hasMatch();
}

std::string inputOf(const std::string& folder, std::string_view name)
{
    for (const auto& entry : std::filesystem::directory_iterator(dataPath(folder))) {
        if (before(entry.path().filename().string(), ".") == name)
            return entry.path().string();
    }
    throw std::runtime_error(concat("No input for ", name));
}

/// Returns the number of rows.
std::size_t checkCases(const std::string& folder)
{
    const std::string table = readFile(dataPath(folder + "/cases.tsv"));
    std::size_t checked = 0;
    for (const std::string_view line : split(after(table, "\n"), "\n")) {
        std::vector<std::string_view> cells = split(line, "\t");
        cells.resize(5);
        const std::string_view expected = cells[1];
        if (line.empty())
            continue;
        SCOPED_TRACE(cells[0]);
        ++checked;
        const SnapshotPtr snapshot = load({inputOf(folder, cells[0])});
        EXPECT_FALSE(snapshot->clusters().empty());
        std::vector<const Finding*> findings;
        for (const Cluster& cluster : snapshot->clusters()) {
            for (const Finding& finding : cluster.derived<Diagnosis>().findings) {
                if (expected == "finding" || finding.severity != Severity::Info)
                    findings.push_back(&finding);
            }
        }
        EXPECT_EQ(findings.empty(), expected == "quiet");
        if (findings.empty())
            continue;
        const Finding& first = *findings[0];
        EXPECT_TRUE(says({first.title, first.detail}, cells[3])) << first.title.english();
        EXPECT_TRUE(cells[4].empty() || !says({first.title, first.detail, first.remedy}, cells[4]))
            << first.title.english();
    }
    return checked;
}

TEST(FieldCases, EachGetsItsAnswer)
{
    REQUIRE_DATA();
    EXPECT_GE(checkCases("field-cases"), 34U);
}

TEST(FieldCases, WrongAnswersAreRight)
{
    REQUIRE_DATA();
    EXPECT_GE(checkCases("wrong-answers"), 14U);
}

} // namespace
} // namespace gs::test
