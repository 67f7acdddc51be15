#include "core/report/findings/FindingsText.h"

#include "core/analysis/ClusterSummary.h"
#include "core/base/Text.h"
#include "core/base/TextTable.h"
#include "core/report/findings/AlertReport.h"
#include "core/report/findings/Overview.h"
#include "core/report/findings/UpdateReport.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::size_t pageWidth = 100;
constexpr std::size_t labelWidth = 17;
constexpr std::size_t mostNodes = 10;
constexpr std::size_t mostListed = 12;

std::size_t widthOf(std::string_view text)
{
    return std::size_t(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string folded(std::string_view lead, std::string_view indent, std::string_view text)
{
    std::string out(lead);
    std::size_t used = 0;
    bool inCommand = false; // a command stays on one line, so that it can be copied
    const std::string flat = replaced(text, "\n", " ");
    const std::vector<std::string_view> words = split(flat, " ");
    for (auto word = words.begin(); word != words.end(); ++word) {
        std::size_t needed = widthOf(*word);
        const bool toggles = std::ranges::count(*word, '`') % 2 == 1;
        for (auto next = word + 1; toggles && !inCommand && next != words.end(); ++next) {
            needed += 1 + widthOf(*next);
            if (contains(*next, "`"))
                break;
        }
        if (used > 0 && !inCommand && widthOf(indent) + used + 1 + needed > pageWidth) {
            out += concat("\n", indent);
            used = 0;
        }
        out += concat(used > 0 ? " " : "", *word);
        used += widthOf(*word) + (used > 0);
        inCommand = inCommand != toggles;
    }
    return out + '\n';
}

std::string labelled(const Message& label, const Message& text)
{
    std::string lead = concat("  ", label.english(), " ");
    lead.resize(std::max(lead.size(), labelWidth), ' ');
    return text.empty() ? "" : wrappedForTerminal(lead, text.english());
}

/// The label stands before the first item only.
std::string labelledList(const Message& label, const std::vector<Message>& items)
{
    std::string out;
    for (const Message& item : std::span(items).first(std::min(items.size(), mostListed))) {
        std::string lead = concat("  ", out.empty() ? label.english() : "", " ");
        lead.resize(std::max(lead.size(), labelWidth), ' ');
        out += wrappedForTerminal(lead + "- ", item.english());
    }
    if (items.size() > mostListed)
        out += labelled({}, Message::tr("and %1 more; --format json has them all").arg(items.size() - mostListed));
    return out;
}

std::string heading(const Message& title)
{
    const std::string text = title.english();
    return concat("\n== ", text, " ", std::string(pageWidth - std::min(pageWidth - 2, widthOf(text) + 4), '='), "\n");
}

std::string indentedTable(const MessageRows& rows)
{
    TextRows cells;
    for (const auto& row : rows)
        std::ranges::transform(row, std::back_inserter(cells.emplace_back()), &Message::english);
    const std::string table = rows.empty() ? "" : alignedTable(cells);
    std::string out = rows.empty() ? "" : "\n";
    for (std::string_view rest = table; !rest.empty();)
        out += concat("  ", takeLine(rest), "\n");
    return out;
}

std::string chainText(const Story& story)
{
    std::string out;
    for (const StoryStep& step : story.steps) {
        const std::string rail = &step == &story.steps.back() ? "      " : "  |   ";
        if (!step.link.empty())
            out += concat("  v ", step.link.english(), "\n");
        const Message name = step.collected ? Message::verbatim(step.ref.display())
                                            : Message::tr("%1 (not in the data)").arg(step.ref.display());
        out += concat("  * ", name.english(), "\n");
        for (const Finding* finding : step.findings) {
            if (finding != story.finding)
                out += folded(rail, rail, finding->title.english());
        }
        for (const Citation& citation : step.citations) {
            out += concat(rail, citation.file, ":", std::to_string(citation.line));
            out += citation.label.empty() ? "\n"
                                          : concat("\n", folded(rail + "  ", rail + "  ", citation.label.english()));
            out += folded(rail + "  > ", rail + "  > ", citation.text);
        }
    }
    return out;
}

std::string adviceText(const Story& story)
{
    const Finding& finding = *story.finding;
    std::vector<Message> symptoms;
    for (const Finding* symptom : story.alsoExplains)
        symptoms.push_back(symptom->title);

    std::string out = labelledList(Message::tr("Also explains"), symptoms)
        + labelled(Message::tr("Alerts"), alertsInBrief(story.alerts))
        + labelledList(Message::tr("Could be"), finding.alternatives);
    for (const BugNote& bug : story.bugs)
        out += labelled(Message::tr("Known bug"), Message::tr("%1: %2 %3").arg(bug.id).arg(bug.text).arg(bug.link));
    if (story.deeperCause)
        out += labelled(Message::tr("Mend first"), story.deeperCause->remedy);
    return out + labelled(Message::tr("Remedy"), finding.remedy) + labelled(Message::tr("Next step"), finding.nextStep);
}

/// A note is not worth a screenful: its title, first evidence and remedy.
std::string noteText(const Story& story)
{
    const Finding& finding = *story.finding;
    std::string out = wrappedForTerminal("INFO  ", concat(finding.title.english(), " [", finding.rule, "]"));
    if (!finding.detail.empty())
        out += wrappedForTerminal("      ", finding.detail.english());
    out += wrappedForTerminal("      ", finding.remedy.english());
    const auto own = std::ranges::find(story.steps, finding.subject, &StoryStep::ref);
    for (const Citation& citation : std::span(own->citations).first(std::min<std::size_t>(own->citations.size(), 1)))
        out += concat("      ", citation.file, ":", std::to_string(citation.line), "\n");
    return out;
}

std::string identityText(const Cluster& cluster)
{
    const auto& summary = cluster.derived<ClusterSummary>();
    return labelled(Message::tr("Cluster"), Message::verbatim(summary.id))
        + labelled(Message::tr("Release"),
                   Message::joined({Message::verbatim(summary.version),
                                    cluster.derived<UpdateStatus>().active ? Message() : summary.stateInWords()},
                                   ", "))
        + labelled(Message::tr("Platform"), Message::verbatim(summary.platform))
        + labelled(Message::tr("Captured"),
                   summary.capturedAt ? Message::tr("%1").arg(*summary.capturedAt) : Message());
}

std::string updateText(const Cluster& cluster)
{
    const auto& update = cluster.derived<UpdateStatus>();
    if (!update.active)
        return {};
    std::string out = heading(updateHeading(update));
    for (const auto& row : controlPlaneRows(cluster))
        out += labelled(row.front(), row.back());
    return out + indentedTable(poolTable(update)) + indentedTable(nodeTable(update, mostNodes));
}

std::string clusterText(const Cluster& cluster)
{
    const auto& diagnosis = cluster.derived<Diagnosis>();
    std::vector<const Finding*> findings;
    std::vector<Message> titles;
    std::string alarms;
    std::string notes;
    for (const Story& story : cluster.derived<Stories>().all) {
        findings.push_back(story.finding);
        if (story.finding->severity == Severity::Info) {
            notes += concat("\n", noteText(story));
        } else {
            alarms += concat("\n", storyText(story));
            titles.push_back(story.finding->title);
        }
    }
    std::string out = identityText(cluster) + labelled(Message::tr("Result"), verdictOn(findings, diagnosis))
        + labelledList({}, titles) + updateText(cluster);
    if (!alarms.empty())
        out += heading(Message::tr("Causes, worst first")) + alarms;
    if (!notes.empty())
        out += heading(Message::tr("Notes: over, harmless, or in nobody's way yet")) + notes;
    out += concat(heading(diagnosis.undetermined.empty() ? Message::tr("Checks") : Message::tr("Could not be checked")),
                  "  ", checksInWords(diagnosis).english(), "\n");
    for (const Gap& gap : gapsOf(diagnosis))
        out += wrappedForTerminal("  - ", gap.needs.english())
            + wrappedForTerminal("      ", concat("[", join(gap.rules, ", "), "]"));
    return out;
}

std::string coverageText(const Snapshot& snapshot)
{
    std::string out = heading(Message::tr("Coverage"));
    out += concat("  ", Message::tr("%n {file|files}", nullptr, std::ssize(snapshot.files())).english(), ", ",
                  Message::tr("%n {object|objects}", nullptr, std::int64_t(snapshot.objectCount())).english(), "\n");
    if (const std::string_view folder = commonFolder(snapshot); !folder.empty())
        out += concat("  ", Message::tr("Paths above lie in %1").arg(folder).english(), "\n");
    std::vector<Message> problems;
    for (const Problem& problem : snapshot.problems())
        problems.push_back(Message::tr("%1: %2").arg(problem.file).arg(problem.message));
    return out + labelledList(Message::tr("Not read"), problems);
}

} // namespace

std::string wrappedForTerminal(std::string_view lead, std::string_view text)
{
    const std::string indent(widthOf(lead), ' ');
    std::string out = folded(lead, indent, takeLine(text));
    while (!text.empty())
        out += folded(indent, indent, takeLine(text));
    return out;
}

std::string storyText(const Story& story)
{
    const Finding& finding = *story.finding;
    const std::string word = toQString(severityId(finding.severity)).toUpper().toStdString();
    std::string out = wrappedForTerminal(word + "  ", finding.title.english());
    out += wrappedForTerminal("  ", concat(story.byline.english(), " [", finding.rule, "]"));
    if (!finding.detail.empty())
        out += wrappedForTerminal("  ", finding.detail.english());
    return concat(out, "\n", chainText(story), "\n", adviceText(story));
}

std::string findingsText(const Snapshot& snapshot)
{
    std::string out;
    if (std::ranges::any_of(snapshot.inputs(), &Input::constructed))
        out += concat(Message::tr("This is the constructed sample case. It is not a real cluster.").english(), "\n\n");
    for (const Cluster& cluster : snapshot.clusters()) {
        if (snapshot.clusters().size() > 1)
            out += concat(
                cluster.index() > 0 ? "\n\n" : "", "######## ",
                Message::tr("Cluster %1 of %2").arg(cluster.index() + 1).arg(snapshot.clusters().size()).english(),
                "\n");
        out += clusterText(cluster);
    }
    return out + coverageText(snapshot);
}

} // namespace gs
