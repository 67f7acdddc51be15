#include "core/export/draft/BugDraft.h"

#include "core/base/Pattern.h"
#include "core/base/Shorten.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/model/RefWords.h"

namespace gs {

namespace {

using Role = ProseBlock::Role;

constexpr std::size_t longestSummary = 250;
constexpr std::size_t mostListItems = 12;

/// How much a text says.
struct Extent {
    std::size_t findings;
    std::size_t quotes;
};

/// Marks what the data cannot tell.
std::string blank(std::string_view what)
{
    return concat("TO BE FILLED IN: ", what);
}

void append(Prose& blocks, const Prose& more)
{
    blocks.insert(blocks.end(), more.begin(), more.end());
}

void addParagraph(Prose& blocks, const std::string& label, const std::string& text, Role role = Role::Paragraph)
{
    if (!text.empty())
        blocks.push_back({role, text, label});
}

void addList(Prose& blocks, Role role, const std::string& label, std::vector<std::string> items)
{
    if (const std::size_t count = items.size(); count > mostListItems + 1) {
        items.resize(mostListItems);
        items.push_back(concat("and ", std::to_string(count - mostListItems), " more"));
    }
    if (!items.empty())
        blocks.push_back({role, {}, label, std::move(items)});
}

void addQuotes(Prose& blocks, const std::vector<ReportQuote>& quotes, std::size_t most)
{
    for (const ReportQuote& quote : std::span(quotes).first(std::min(most, quotes.size()))) {
        const std::string place = concat(quote.file, ", line ", std::to_string(quote.line));
        blocks.push_back({Role::Caption, quote.note.empty() ? place : concat(quote.note, " (", place, ")")});
        blocks.push_back({Role::Code, quote.text});
    }
}

std::string headingOf(const ReportFinding& finding)
{
    return concat(severityInWords(finding.severity).english(), ": ", finding.title);
}

Prose allFindings(const CaseReport& report, Extent extent)
{
    Prose blocks;
    for (const ReportFinding& finding : std::span(report.findings).first(extent.findings)) {
        blocks.push_back({Role::Heading, headingOf(finding)});
        append(blocks, findingBlocks(finding, extent.quotes));
    }
    if (const std::size_t more = report.findings.size() - extent.findings; more > 0)
        addParagraph(blocks, {},
                     concat("Findings left out for length: ", std::to_string(more), ". The HTML report has all."));
    return blocks;
}

const ReportFinding* leadOf(const CaseReport& report)
{
    return report.findings.empty() || report.findings.front().severity == Severity::Info ? nullptr
                                                                                         : &report.findings.front();
}

std::vector<std::string> linesOf(std::string_view text)
{
    std::vector<std::string> lines;
    while (!text.empty()) {
        if (const std::string_view line = trimmed(takeLine(text)); !line.empty())
            lines.emplace_back(line);
    }
    return lines;
}

/// Lines that follow each other may be pasted output, whose breaks and spaces matter.
void addWritten(Prose& blocks, std::string_view text)
{
    for (const std::string_view part : split(text, "\n\n")) {
        if (!trimmed(part).empty())
            blocks.push_back({contains(trimmed(part), "\n") ? Role::Code : Role::Advice, std::string(part)});
    }
}

/// Without the numbers that the engineer may have typed.
std::vector<std::string> stepsOf(const CaseReport& report)
{
    static const Pattern number(R"(^(?:\d{1,2}[.)]|[-*]) ++)");
    std::vector<std::string> steps = linesOf(report.draft.steps);
    for (std::string& step : steps) {
        if (const auto match = number.find(step))
            step.erase(0, match->front().size());
    }
    return steps;
}

Prose draftBlocks(const CaseReport& report, Extent extent)
{
    const ReportFinding* lead = leadOf(report);
    const DraftWords suggested = suggestedWords(report);
    const auto orBlank
        = [](std::string_view text, std::string_view what) { return text.empty() ? blank(what) : std::string(text); };
    const std::size_t cluster = lead ? lead->cluster : 0;
    Prose blocks;
    const auto section = [&](const char* title, const std::string& text = {}) {
        blocks.push_back({Role::Section, title});
        addParagraph(blocks, {}, text);
    };
    const auto field = [&](const char* label, std::string DraftWords::* part, std::string_view what) {
        if (const std::string& own = report.draft.*part; own.empty())
            addParagraph(blocks, concat(label, " (suggested)"), orBlank(suggested.*part, what));
        else
            addParagraph(blocks, label, own);
    };
    field("Summary", &DraftWords::summary, "one line that names the fault.");
    field("Component", &DraftWords::component, "the data does not say.");
    addParagraph(
        blocks, "Affects version",
        orBlank(cluster < report.clusters.size() ? report.clusters[cluster].version : "", "the data does not say."));

    section("Description of problem");
    const std::string description = orBlank(
        report.draft.description.empty() ? suggested.description : report.draft.description, "what went wrong.");
    addWritten(blocks, description);
    section("Version-Release number of selected component (if applicable)");
    std::vector<std::string> clusters;
    for (const ClusterSummary& summary : report.clusters)
        clusters.push_back(clusterInWords(summary));
    addList(blocks, Role::Bullets, {}, clusters);
    section("How reproducible", blank("the data does not say how often this happens."));
    section("Steps to Reproduce");
    const std::vector<std::string> steps = stepsOf(report);
    blocks.push_back(
        {Role::Steps, {}, {}, steps.empty() ? std::vector{blank("what was done before the fault appeared.")} : steps});
    section("Actual results", lead ? "" : blank("what happened."));
    Prose findings = allFindings(report, extent);
    // The description has said this already.
    if (lead && contains(description, lead->detail))
        std::erase_if(findings,
                      [&](const ProseBlock& block) { return block.text == lead->detail && block.items.empty(); });
    append(blocks, findings);
    section("Expected results", blank("what should have happened."));
    section("Additional info");
    const Prose notes = notesBlocks(report, extent.quotes);
    const bool ledWithNotes = !report.notes.empty() && contains(description, report.notes);
    blocks.insert(blocks.end(), notes.begin() + (ledWithNotes ? 2 : 0), notes.end());
    addParagraph(blocks, {}, provenance(report));
    return blocks;
}

void shorten(Prose& blocks, std::size_t longest)
{
    const auto cut = [longest](std::string& text) {
        if (text.size() > longest)
            text = concat(shortened(text, longest), " (cut for length)");
    };
    for (ProseBlock& block : blocks) {
        cut(block.text);
        std::ranges::for_each(block.items, cut);
    }
}

/// Gives up quotes first, then findings, then the middles of long texts, and at last pins. The template stays.
std::string fitted(CaseReport report, Markup markup, Prose (*blocksOf)(const CaseReport&, Extent))
{
    constexpr std::size_t mostQuotes = 6;
    constexpr std::size_t shortestCut = 250;
    std::size_t longestText = longestDraft / 2;
    std::size_t pinsLeftOut = 0;
    for (Extent extent{report.findings.size(), mostQuotes};;) {
        Prose blocks = blocksOf(report, extent);
        shorten(blocks, longestText);
        if (pinsLeftOut > 0)
            addParagraph(
                blocks, {},
                concat("Pins left out for length: ", std::to_string(pinsLeftOut), ". The HTML report has all."));
        if (std::string text = rendered(blocks, markup); text.size() <= longestDraft)
            return text;
        if (extent.quotes > 1) {
            extent.quotes /= 2;
        } else if (extent.findings > 1) {
            extent.findings = extent.findings * 3 / 4;
        } else if (longestText > shortestCut || report.pins.empty()) {
            longestText /= 2;
        } else {
            pinsLeftOut += report.pins.size() - report.pins.size() / 2;
            report.pins.resize(report.pins.size() / 2);
        }
    }
}

} // namespace

std::string bugDraft(const CaseReport& report, Markup markup)
{
    return fitted(report, markup, draftBlocks);
}

std::string findingsText(const CaseReport& report, Markup markup)
{
    return fitted(report, markup, allFindings);
}

std::string dataRequest(const CaseReport& report)
{
    std::string text = "Hello,\n\nThank you for the data that you sent.\n";
    std::string steps;
    for (const ReportFinding& finding : report.findings) {
        if (finding.severity != Severity::Info && !finding.nextStep.empty())
            steps += concat("\n- ", finding.title, "\n  ", finding.nextStep, "\n");
    }
    if (!steps.empty())
        text += "\nIt shows the following. Below each point is what would take us further.\n" + steps;
    if (!report.missingData.empty())
        text += "\nSome checks could not be made. Please also send what applies to your cluster:\n\n- "
            + join(report.missingData, "\n- ") + "\n";
    if (steps.empty() && report.missingData.empty())
        return text + "\nIt holds all that our checks need, so we ask for nothing more at present.\n";
    return text
        + "\nA must-gather can hold credentials, so please attach it to the support case and to nothing public.\n";
}

DraftWords suggestedWords(const CaseReport& report)
{
    DraftWords words;
    std::vector<std::string> paragraphs;
    if (!report.notes.empty()) {
        paragraphs.push_back(report.notes);
        words.summary = trimmed(before(report.notes, "\n"));
    }
    if (const ReportFinding* lead = leadOf(report)) {
        words.component = suggestedComponent(*lead);
        paragraphs.push_back(lead->impact.empty() ? lead->title : concat(lead->impact, ". ", lead->title));
        if (words.summary.empty())
            words.summary = lead->impact.empty() ? lead->title : concat(lead->impact, ": ", lead->title);
        if (!lead->detail.empty())
            paragraphs.push_back(lead->detail);
    }
    words.summary = shortened(words.summary, longestSummary);
    words.description = join(paragraphs, "\n\n");
    return words;
}

std::string summaryOf(const CaseReport& report)
{
    return report.draft.summary.empty() ? suggestedWords(report).summary : report.draft.summary;
}

Prose writtenBlocks(const CaseReport& report)
{
    Prose blocks;
    addWritten(blocks, report.draft.description);
    if (const std::vector<std::string> steps = stepsOf(report); !steps.empty())
        blocks.push_back({Role::Steps, {}, "Steps to reproduce", steps});
    return blocks;
}

std::string clusterInWords(const ClusterSummary& cluster)
{
    std::string text = cluster.version.empty() ? "Version not known" : "OpenShift " + cluster.version;
    if (!cluster.platform.empty())
        text += ", platform " + cluster.platform;
    if (cluster.state == UpdateState::Updating || cluster.state == UpdateState::Installing)
        text += ", " + lowerCase(cluster.stateInWords().english());
    if (cluster.capturedAt)
        text += concat(", captured ", formatDateTime(*cluster.capturedAt), " UTC");
    return text;
}

Prose findingBlocks(const ReportFinding& finding, std::size_t mostQuotes)
{
    Prose blocks{{Role::Caption,
                  concat("Rule ", finding.rule, ", ", certaintyId(finding.certainty),
                         finding.since ? concat(", since ", formatDateTime(*finding.since), " UTC") : "")}};
    addParagraph(blocks, {}, finding.detail);
    std::vector<std::string> chain;
    for (const ObjectRef& step : finding.chain)
        chain.push_back(refInWords(step).english());
    if (chain.size() > 1)
        addList(blocks, Role::Steps, "Chain, from symptom to cause", chain);
    addList(blocks, Role::Bullets, "It also explains", finding.symptoms);
    addParagraph(blocks, "Figures", join(finding.facts, "; "));
    addQuotes(blocks, finding.quotes, mostQuotes);
    addList(blocks, Role::Bullets, "Possible causes", finding.alternatives);
    addList(blocks, Role::Bullets, "Known bugs", finding.knownBugs);
    addParagraph(blocks, "Remedy", finding.remedy, Role::Advice);
    addParagraph(blocks, "Next step", finding.nextStep, Role::Advice);
    return blocks;
}

Prose notesBlocks(const CaseReport& report, std::size_t mostQuotes)
{
    Prose blocks;
    // Notes may hold pasted output, whose lines and spaces matter.
    if (!report.notes.empty())
        append(blocks, {{Role::Heading, "Notes"}, {Role::Code, report.notes}});
    for (const ReportPin& pin : report.pins) {
        blocks.push_back({Role::Heading, "Pinned: " + pin.title});
        if (pin.time)
            blocks.push_back({Role::Caption,
                              formatTime(pin.time->begin)
                                  + (pin.time->end == pin.time->begin ? "" : " to " + formatTime(pin.time->end))});
        addParagraph(blocks, {}, pin.note);
        addQuotes(blocks, pin.quotes, mostQuotes);
    }
    return blocks;
}

std::string provenance(const CaseReport& report)
{
    return concat("Drafted with Gatherscope ", programVersion(),
                  ". Times are UTC, and files and lines are those of the bundle. ",
                  report.redacted ? "Credentials are removed, and names and addresses are aliases."
                                  : "NOT REDACTED: this may hold credentials and the customer's names.",
                  report.constructed ? " The data is constructed, not that of a real cluster." : "");
}

} // namespace gs
