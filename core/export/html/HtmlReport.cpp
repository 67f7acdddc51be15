#include "core/export/html/HtmlReport.h"

#include "core/base/Text.h"
#include "core/export/draft/BugDraft.h"

namespace gs {

namespace {

constexpr std::size_t mostQuotes = 20;

constexpr std::string_view screenStyle = R"(
:root { color-scheme: light dark; --muted: #595f66; --rule: #d5d9de; --code: #f4f5f7; }
@media (prefers-color-scheme: dark) { :root { --muted: #a4abb3; --rule: #3a3f45; --code: #1f2327; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1.5em; overflow-wrap: anywhere; }
h1 { font-size: 1.6em; line-height: 1.25; }
h2 { margin-top: 1.8em; border-bottom: 1px solid var(--rule); }
h3 { margin-bottom: .2em; }
p, ul, ol { margin: .5em 0; }
pre { font-size: 13px; background: var(--code); margin: .2em 0 .8em; padding: .6em .8em; border-radius: 4px; white-space: pre-wrap; }
img { max-width: 100%; border: 1px solid var(--rule); background: white; }
.caption { color: var(--muted); font-size: .88em; margin-bottom: 0; }
.finding { margin: 1.6em 0; padding-left: 1em; border-left: 4px solid #0072b2; }
.finding.error { border-color: #d55e00; }
.finding.warning { border-color: #e69f00; }
)";

constexpr std::string_view printStyle = R"(
h1 { font-size: x-large; } h2 { font-size: large; margin-top: 18px; } h3 { font-size: medium; margin-top: 14px; margin-bottom: 2px; }
p, ul, ol { margin-top: 4px; margin-bottom: 4px; }
pre { font-size: small; background-color: #f0f1f3; white-space: pre-wrap; margin-top: 0; margin-bottom: 0; }
a { color: black; text-decoration: none; }
.caption { color: #595f66; font-size: small; }
)";

std::string headlineOf(const ReportFinding& finding)
{
    const char* shape = finding.severity == Severity::Error ? "■ "
        : finding.severity == Severity::Warning             ? "▲ "
                                                            : "● ";
    return concat(shape, severityInWords(finding.severity).english(), ": ", htmlEscaped(finding.title));
}

std::string titleOf(const CaseReport& report)
{
    const std::string summary = summaryOf(report);
    return summary.empty() ? "No fault was found" : summary;
}

std::string bodyOf(const CaseReport& report, const std::function<std::string(const ReportPicture&)>& imageTag)
{
    std::string html = concat("<h1>", htmlEscaped(titleOf(report)), "</h1>\n");
    for (const ClusterSummary& cluster : report.clusters)
        html += concat("<p>", htmlEscaped(clusterInWords(cluster)), "</p>\n");
    html += concat("<p class=\"caption\">", htmlEscaped(provenance(report)), "</p>\n");
    if (const Prose written = writtenBlocks(report); !written.empty())
        html += rendered(written, Markup::Html);

    std::string contents;
    std::string findings;
    for (const ReportFinding& finding : report.findings) {
        const std::string id = "finding-" + std::to_string(&finding - report.findings.data() + 1);
        contents += concat("<li><a href=\"#", id, "\">", headlineOf(finding), "</a></li>\n");
        findings += concat("<div class=\"finding ", severityId(finding.severity), "\">\n<h3 id=\"", id, "\">",
                           headlineOf(finding), "</h3>\n", rendered(findingBlocks(finding, mostQuotes), Markup::Html),
                           "</div>\n");
    }
    if (!findings.empty())
        html += concat("<h2>Findings</h2>\n", report.findings.size() > 1 ? concat("<ol>\n", contents, "</ol>\n") : "",
                       findings);
    if (const Prose notes = notesBlocks(report, mostQuotes); !notes.empty())
        html += "<h2>From the engineer</h2>\n" + rendered(notes, Markup::Html);
    if (!report.pictures.empty())
        html
            += "<h2>Pictures</h2>\n<p class=\"caption\">They are drawn from the exported evidence alone. What they call not collected may be in the full data.</p>\n";
    for (const ReportPicture& picture : report.pictures)
        html += concat("<div><h3>", htmlEscaped(picture.title), "</h3>\n<p>", imageTag(picture), "</p></div>\n");
    return html;
}

} // namespace

std::string htmlReport(const CaseReport& report)
{
    // A browser runs no script in an SVG that is an image, whatever the cluster's text has put there.
    const auto imageTag = [](const ReportPicture& picture) {
        return concat("<img alt=\"", htmlEscaped(picture.title), "\" src=\"data:image/svg+xml;base64,",
                      QByteArray::fromStdString(picture.svg).toBase64().toStdString(), "\">");
    };
    return concat(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
        htmlEscaped(titleOf(report)), "</title>\n<style>", screenStyle, "</style>\n</head>\n<body>\n",
        bodyOf(report, imageTag), "</body>\n</html>\n");
}

std::string printableReport(const CaseReport& report, const std::function<std::string(const ReportPicture&)>& imageTag)
{
    return concat("<html><head><style>", printStyle, "</style></head><body>", bodyOf(report, imageTag),
                  "</body></html>");
}

} // namespace gs
