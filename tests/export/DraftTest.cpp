#include "core/base/Pattern.h"
#include "core/export/draft/BugDraft.h"
#include "core/export/html/HtmlReport.h"
#include "tests/export/ExportSupport.h"
#include "views/export/ReportPainting.h"

#include <QTextBlock>
#include <QTextDocument>

#include <future>

namespace gs::test::exports {

namespace {

const std::string markup
    = "<img src=x> <b>bold</b> ![i](x.png) [l](x) **b** _i_ {code} {noformat} !x.png! [a|b] ``` &lt;";

CaseReport reportWith(const std::string& text, std::size_t findings = 1)
{
    const ReportFinding finding{.rule = "pod-image-pull",
                                .severity = Severity::Error,
                                .title = text,
                                .detail = "Why: " + text,
                                .chain = {{"", "Pod", "shop", text}, {"", "Node", "", text}},
                                .remedy = text + " Run `oc get pods`.",
                                .quotes = {{text, text, 7, text + "\n```\n# " + text}},
                                .symptoms = {"# " + text, "h1. " + text}};
    return {.findings = std::vector(findings, finding), .pins = {{text, text}}, .notes = text};
}

/// Fails if Qt's reading of a document has a picture or an outside link, and returns its text.
std::string textWithoutEmbeds(const QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            EXPECT_FALSE(range.format.isImageFormat());
            EXPECT_EQ(range.format.anchorHref().toStdString(), "");
        }
    }
    return document.toPlainText().toStdString();
}

TEST(ExportDraft, FollowsTheBugTemplateAndInventsNothing)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    for (const auto& [format, heading] : {std::pair(ExportFormat::Markdown, "\n## "), {ExportFormat::Jira, "\nh2. "}}) {
        const std::string draft = exported(*snapshot, allFindings(*snapshot, format)).bytes;
        std::vector<std::string> sections;
        std::vector<std::string> blank;
        for (const std::string_view section : split(after(draft, heading), heading)) {
            sections.emplace_back(before(before(section, "\n"), " "));
            if (contains(section, "TO BE FILLED IN"))
                blank.push_back(sections.back());
        }
        EXPECT_THAT(sections,
                    ElementsAre("Description", "Version-Release", "How", "Steps", "Actual", "Expected", "Additional"));
        EXPECT_THAT(blank, ElementsAre("How", "Steps", "Expected"));
        EXPECT_THAT(draft, testing::ContainsRegex(R"(Affects version:\*+ 4\.16\.3)"));
        EXPECT_THAT(draft, testing::ContainsRegex(R"(Component \(suggested\):\*+ TO BE FILLED IN)"));
    }
}

TEST(ExportDraft, LeadsWithTheNoteOrTheImpactAndNeverWithAHarmlessFinding)
{
    const Finding fault{.severity = Severity::Error,
                        .subject = {"", "Node", "", "a"},
                        .chain = {{"config.openshift.io", "ClusterOperator", "", "dns"}}};
    CaseReport report{.findings = {{.severity = Severity::Error,
                                    .title = "Node a is down",
                                    .impact = impactOf(fault, {.version = "4.16.3", .state = UpdateState::Updating})}}};
    EXPECT_EQ(summaryOf(report), "The update to 4.16.3 is blocked: Node a is down");
    EXPECT_EQ(impactOf(fault, {.state = UpdateState::Settled}), "The cluster operator dns is affected");
    report.findings[0].severity = Severity::Info;
    EXPECT_THAT(before(bugDraft(report, Markup::Markdown), "## Version"), Not(HasSubstr("Node a")));
    report.notes = "Logins fail since Monday\n\nMore follows.";
    EXPECT_EQ(summaryOf(report), "Logins fail since Monday");
    EXPECT_EQ(split(bugDraft(report, Markup::Markdown), "More follows").size(), 2U);
}

TEST(ExportDraft, APictureKeepsItsShapeInAPdfThatAWorkerPrints)
{
    const auto source = [](const Cluster&) {
        return std::vector<Picture>{{"wide", Message::verbatim("Wide"), {1200, 400}, [](QPainter&, const Theme&) {}}};
    };
    const SnapshotPtr snapshot = customerGather().snapshot();
    const auto made
        = std::async(std::launch::async, [&] {
              return makeExport(*snapshot, allFindings(*snapshot, ExportFormat::Pdf), reportPainter({source}));
          }).get();
    const std::string images
        = runProgram("pdfimages", {"-list", writeFile(scratchFolder() + "/report.pdf", made.value().bytes)}).out;
    // One row, with the resolution across and down.
    const auto rows = Pattern(R"( (\d+) +(\d+) +\S+ +\S+%)").findAll(images);
    ASSERT_EQ(rows.size(), 1U) << images;
    EXPECT_NEAR(parseNumber(rows[0][1]).value(), parseNumber(rows[0][2]).value(), 3) << images;
}

TEST(ExportDraft, SuggestsTheComponentThatOwnsTheCause)
{
    EXPECT_EQ(suggestedComponent(
                  {.rule = "cvo-late-failure-report", .subject = {"apps", "Deployment", "openshift-etcd", "x"}}),
              "Cluster Version Operator");
    EXPECT_EQ(suggestedComponent({.subject = {"", "Pod", "openshift-etcd", "etcd-0"}}), "Etcd");
    EXPECT_EQ(suggestedComponent({.subject = {"", "Pod", "shop", "web"}}), "");
}

TEST(ExportDraft, StaysUnderJirasLimitAndKeepsItsTemplate)
{
    CaseReport pinned = reportWith(markup);
    pinned.pins.assign(300, {markup, markup});
    for (const CaseReport& report : {reportWith(markup, 40), reportWith(std::string(20'000, '*')), pinned}) {
        for (const Markup form : {Markup::Markdown, Markup::Jira}) {
            const std::string draft = bugDraft(report, form);
            EXPECT_LT(draft.size(), 32'767U);
            EXPECT_THAT(draft, HasSubstr("for length"));
            EXPECT_THAT(draft, HasSubstr("Expected results"));
        }
    }
}

TEST(ExportDraft, ClusterTextStaysTextInMarkdownAndHtml)
{
    QTextDocument document;
    document.setMarkdown(toQString(bugDraft(reportWith(markup), Markup::Markdown)));
    const std::string fromMarkdown = textWithoutEmbeds(document);
    document.setHtml(toQString(htmlReport(reportWith(markup))));
    for (const std::string& text : {fromMarkdown, textWithoutEmbeds(document)}) {
        for (const std::string_view lead : {"Error: ", "Why: ", "Remedy: ", "Pinned: ", "```\n# "})
            EXPECT_THAT(text, HasSubstr(concat(lead, markup)));
    }
}

TEST(ExportDraft, ClusterTextStaysTextInJira)
{
    EXPECT_EQ(
        rendered({{ProseBlock::Role::Paragraph, "h1. !x.png! [a|b] {code} *b* -s- (y) a-b\n# c \\\\"}}, Markup::Jira),
        R"(h1&#46; \!x.png\! \[a\|b\] \{code\} \*b\* \-s- \(y) a-b \# c &#92;&#92;)"
        "\n");
    EXPECT_EQ(rendered({{ProseBlock::Role::Code, "{noformat}!x.png!"}}, Markup::Jira),
              "{noformat}\n{\u200Bnoformat}!x.png!\n{noformat}\n");
}

TEST(ExportDraft, TheRequestAsksForWhatIsMissingAndWarnsOfAliases)
{
    const SnapshotPtr snapshot = customerGather().snapshot();
    const Export made = exported(*snapshot, allFindings(*snapshot, ExportFormat::DataRequest));
    const auto& undetermined = snapshot->clusters()[0].derived<Diagnosis>().undetermined;
    ASSERT_THAT(undetermined, Not(IsEmpty()));
    for (const Undetermined& open : undetermined)
        EXPECT_THAT(made.bytes, HasSubstr(open.needs.english()));
    EXPECT_THAT(Message::joined(made.remarks).english(), HasSubstr("does not know these aliases"));
}

} // namespace

} // namespace gs::test::exports
