#include "core/report/findings/FindingsText.h"

#include "core/analysis/ClusterSummary.h"
#include "core/base/Text.h"
#include "core/base/TextTable.h"
#include "core/model/RefWords.h"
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
// Without --verbose.
constexpr std::size_t briefCitations = 3;
constexpr std::size_t briefSymptoms = 5;
constexpr std::size_t briefNotes = 3;
constexpr std::int64_t briefCheckLines = 5;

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
std::string labelledList(const Message& label, const std::vector<Message>& items, std::size_t most = mostListed)
{
    std::string out;
    for (const Message& item : std::span(items).first(std::min(items.size(), most))) {
        std::string lead = concat("  ", out.empty() ? label.english() : "", " ");
        lead.resize(std::max(lead.size(), labelWidth), ' ');
        out += wrappedForTerminal(lead + "- ", item.english());
    }
    if (items.size() > most)
        out += labelled({}, Message::tr("and %1 more; --format json has them all").arg(items.size() - most));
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

std::string placeOf(const Citation& citation)
{
    return concat(citation.file, ":", std::to_string(citation.line));
}

std::string citationText(const std::string& rail, const Citation& citation)
{
    const std::string inner = rail + "  ";
    const std::string label = citation.label.english();
    std::string out = rail + placeOf(citation);
    if (label.empty())
        out += '\n';
    else if (widthOf(out) + widthOf(label) + 3 <= pageWidth && !contains(label, "\n"))
        out += concat(" (", label, ")\n");
    else
        out += concat("\n", folded(inner, inner, label));
    return out + folded(inner + "> ", inner + "> ", citation.text);
}

std::string chainText(const Story& story, Verbosity verbosity)
{
    std::string out;
    for (const StoryStep& step : story.steps) {
        const std::string rail = &step == &story.steps.back() ? "      " : "  |   ";
        if (!step.link.empty())
            out += concat("  v ", step.link.english(), "\n");
        const Message name
            = step.missing() ? Message::tr("%1 (not in the data)").arg(step.ref.display()) : refInWords(step.ref);
        if (!step.ref.empty() || story.steps.size() > 1)
            out += concat("  * ", name.english(), "\n");
        for (const Finding* finding : step.findings) {
            if (finding != story.finding)
                out += folded(rail, rail, finding->title.english());
        }
        const std::size_t shown
            = verbosity == Verbosity::Full ? step.citations.size() : std::min(step.citations.size(), briefCitations);
        for (const Citation& citation : std::span(step.citations).first(shown))
            out += citationText(rail, citation);
        if (const std::size_t more = step.citations.size() - shown; more > 0)
            out += concat(rail, Message::tr("and %1 more; --verbose has them all").arg(more).english(), "\n");
    }
    return out;
}

std::string adviceText(const Story& story, Verbosity verbosity)
{
    const Finding& finding = *story.finding;
    std::vector<Message> symptoms;
    for (const Finding* symptom : story.alsoExplains)
        symptoms.push_back(symptom->title);

    std::string out = labelledList(Message::tr("Also explains"), symptoms,
                                   verbosity == Verbosity::Full ? symptoms.size() : briefSymptoms)
        + labelled(Message::tr("Alerts"), alertsInBrief(story.alerts))
        + labelledList(Message::tr("Runbooks"), runbooksOf(story.alerts))
        + labelledList(Message::tr("Could be"), finding.alternatives);
    for (const BugNote& bug : story.bugs)
        out += labelled(Message::tr("Known bug"), Message::tr("%1: %2 %3").arg(bug.id).arg(bug.text).arg(bug.link));
    if (story.deeperCause)
        out += labelled(Message::tr("Mend first"), story.deeperCause->remedy);
    return out + labelled(Message::tr("Remedy"), finding.remedy) + labelled(Message::tr("Next step"), finding.nextStep);
}

std::string titleText(std::string_view lead, const Finding& finding)
{
    return wrappedForTerminal(lead, concat(finding.title.english(), " [", finding.rule, "]"));
}

/// A note is not worth a screenful: its title, first evidence and remedy.
std::string noteText(const Story& story)
{
    const Finding& finding = *story.finding;
    std::string out = titleText("INFO  ", finding);
    for (const Message& text : {finding.detail, finding.remedy})
        out += text.empty() ? "" : wrappedForTerminal("      ", text.english());
    const auto own = std::ranges::find(story.steps, finding.subject, &StoryStep::ref);
    return own->citations.empty() ? out : concat(out, "      ", placeOf(own->citations.front()), "\n");
}

std::string notesText(const std::vector<const Story*>& notes, bool inFull)
{
    std::string out = notes.empty() ? "" : heading(Message::tr("Notes: over, harmless, or in nobody's way yet"));
    for (const Story* note : notes)
        out += inFull ? concat("\n", noteText(*note)) : titleText("INFO  ", *note->finding);
    return out;
}

std::string notUnderstoodText(const std::vector<Citation>& lines)
{
    std::string out = lines.empty() ? "" : heading(Message::tr("Not understood: no finding accounts for these lines"));
    for (const Citation& line : lines)
        out += citationText("  ", line);
    return out;
}

std::string historyText(const Cluster& cluster)
{
    const auto& history = cluster.derived<Diagnosis>().history;
    std::string out = history.empty() ? "" : heading(Message::tr("History: errors with no sign that they still hold"));
    for (const Finding& past : history) {
        out += titleText("  - ", past) + wrappedForTerminal("    ", sightingsInWords(past).english());
        if (const auto citation
            = past.evidence.empty() ? std::nullopt : citationOf(cluster.snapshot(), past.evidence[0]))
            out += concat("    ", placeOf(*citation), "\n");
    }
    return out;
}

std::string checksText(const Cluster& cluster, Verbosity verbosity)
{
    const auto& diagnosis = cluster.derived<Diagnosis>();
    const bool complete = diagnosis.undetermined.empty();
    const Message hint
        = complete || verbosity == Verbosity::Full ? Message() : Message::tr("--verbose lists what they need.");
    std::string out = wrappedForTerminal("  ", Message::joined({checksInWords(diagnosis), hint}).english());
    for (const Gap& gap : verbosity == Verbosity::Full ? gapsOf(diagnosis) : decisiveGaps(cluster)) {
        const std::string needs = wrappedForTerminal("  - ", gap.needs.english());
        if (verbosity == Verbosity::Full)
            out += needs + wrappedForTerminal("      ", concat("[", join(gap.rules, ", "), "]"));
        else if (std::ranges::count(out + needs, '\n') <= briefCheckLines)
            out += needs;
    }
    return heading(complete ? Message::tr("Checks") : Message::tr("Could not be checked")) + out;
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

std::string clusterText(const Cluster& cluster, Verbosity verbosity)
{
    const auto& diagnosis = cluster.derived<Diagnosis>();
    const auto& stories = cluster.derived<Stories>();
    const bool full = verbosity == Verbosity::Full;
    std::vector<const Finding*> findings;
    std::vector<Message> titles;
    std::vector<const Story*> notes;
    std::set<std::string> bugsTold;
    std::string alarms;
    for (const Story& story : stories.all) {
        findings.push_back(story.finding);
        if (story.finding->severity == Severity::Info) {
            notes.push_back(&story);
            continue;
        }
        Story told = story;
        for (BugNote& bug : told.bugs) {
            if (!bugsTold.insert(bug.id).second)
                bug.text = Message::tr("As above.");
        }
        alarms += concat("\n", storyText(told, verbosity));
        titles.push_back(story.finding->title);
    }
    std::string out = identityText(cluster) + labelled(Message::tr("Result"), verdictOn(findings, diagnosis))
        + (titles.size() > 1 ? labelledList({}, titles) : "") + labelledList(Message::tr("Notice"), diagnosis.notices)
        + updateText(cluster);
    if (!alarms.empty())
        out += heading(Message::tr("Causes, worst first")) + alarms;
    return out + notUnderstoodText(stories.notUnderstood)
        + notesText(notes, full || (alarms.empty() && notes.size() <= briefNotes)) + (full ? historyText(cluster) : "")
        + checksText(cluster, verbosity);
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

std::string storyText(const Story& story, Verbosity verbosity)
{
    const Finding& finding = *story.finding;
    const std::string word = toQString(severityId(finding.severity)).toUpper().toStdString();
    std::string out = wrappedForTerminal(word + "  ", finding.title.english());
    out += wrappedForTerminal("  ", concat(story.byline.english(), " [", finding.rule, "]"));
    if (!finding.detail.empty())
        out += wrappedForTerminal("  ", finding.detail.english());
    return concat(out, "\n", chainText(story, verbosity), "\n", adviceText(story, verbosity));
}

std::string findingsText(const Snapshot& snapshot, Verbosity verbosity)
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
        out += clusterText(cluster, verbosity);
    }
    return out + coverageText(snapshot);
}

} // namespace gs
