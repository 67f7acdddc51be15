#include "views/findings/ReportHtml.h"

#include "core/base/Text.h"
#include "core/model/RefWords.h"
#include "core/report/findings/Overview.h"
#include "core/report/findings/UpdateReport.h"
#include "core/rules/Rule.h"

#include <QCoreApplication>

#include <ranges>
#include <set>

namespace gs {

namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t mostNodes = 500;
constexpr qsizetype mostAffected = 5;

QString escaped(std::string_view text)
{
    return toQString(text).toHtmlEscaped();
}

/// Every piece of text passes through escaped() or words() on its way in.
class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(gs::ReportWriter)

public:
    explicit ReportWriter(const Theme& theme)
        : m_theme(theme)
    {
    }

    ReportDocument story(const Story& story) &&
    {
        const Finding& finding = *story.finding;
        if (!finding.detail.empty())
            add(u"<p style='margin:0'>"_s + words(finding.detail) + u"</p>"_s);
        advice(story);
        heading(story.steps.size() > 1 ? tr("Evidence, from the symptom down to the cause") : tr("Evidence"));
        for (std::size_t i = 0; i < story.steps.size(); ++i)
            step(story, i);
        if (!story.alsoExplains.empty())
            heading(tr("It also explains"));
        for (const Finding* symptom : story.alsoExplains)
            marked(statusOf(symptom->severity),
                   link({{symptom->title.translated(), symptom->subject, symptom->key(), symptom->evidence}},
                        words(symptom->title)));
        if (!story.alerts.empty())
            heading(tr("Related alerts"));
        for (const Alert* alert : story.alerts) {
            const Selection selection{toQString(alert->name), alert->subject, finding.key(), {alert->evidence}};
            marked(statusOf(alert->weight()),
                   link({selection}, escaped(alert->name)) + u' ' + muted(words(alertStateInWords(alert->state)))
                       + u"<br>"_s + escaped(alert->message)
                       + (alert->runbook.empty()
                              ? QString()
                              : u"<br>"_s + muted(words(Message::tr("Runbook: %1").arg(alert->runbook)))));
        }
        return std::move(m_report);
    }

    ReportDocument update(const Cluster& cluster) &&
    {
        add(u"<table cellspacing='0' cellpadding='3'>"_s);
        for (const auto& row : controlPlaneRows(cluster))
            labelledRow(row.front().translated(), words(row.back()));
        add(u"</table>"_s);
        const auto& update = cluster.derived<UpdateStatus>();
        table(tr("Pools"), poolTable(update));
        table(tr("Nodes that are not done"), nodeTable(update, mostNodes));
        return std::move(m_report);
    }

    ReportDocument checks(const Cluster& cluster) &&
    {
        const auto& diagnosis = cluster.derived<Diagnosis>();
        for (const Message& notice : diagnosis.notices)
            marked(Status::Warning, words(notice));
        std::set<std::pair<std::size_t, std::string>> files;
        for (const Problem& problem : cluster.snapshot().problems())
            files.emplace(problem.input, problem.file);
        if (!files.empty()) {
            marked(Status::Warning,
                   link({{}, PageId::Coverage},
                        words(Message::tr("%n {file|files} could not be read in full. See Coverage.", nullptr,
                                          std::ssize(files)))));
        }
        if (!diagnosis.undetermined.empty())
            heading(tr("Missing, so these rules could not tell"));
        for (const Gap& gap : gapsOf(diagnosis))
            marked(Status::Unknown, words(gap.needs) + u"<br>"_s + muted(escaped(join(gap.rules, ", "))));
        if (!diagnosis.clear.empty())
            heading(tr("Checked"));
        for (const std::string_view id : diagnosis.clear) {
            const Rule* rule = findRule(id);
            marked(Status::Healthy,
                   words(Message::tr("Not found:")) + u' ' + muted(rule ? words(rule->summary) : escaped(id)));
        }
        return std::move(m_report);
    }

    ReportDocument notUnderstood(const Cluster& cluster) &&
    {
        for (const Citation& line : cluster.derived<Stories>().notUnderstood)
            quoted(line, {line.label.translated(), {}, {}, {line.evidence}});
        return std::move(m_report);
    }

    ReportDocument history(const Cluster& cluster) &&
    {
        for (const Finding& past : cluster.derived<Diagnosis>().history) {
            marked(Status::Neutral,
                   link({{past.title.translated(), past.subject, {}, past.evidence}}, words(past.title)) + u"<br>"_s
                       + muted(words(sightingsInWords(past))));
        }
        return std::move(m_report);
    }

private:
    void add(const QString& html) { m_report.html += html; }
    void heading(const QString& text)
    {
        add(u"<p style='margin-top:16px; margin-bottom:6px'><b>"_s + text.toHtmlEscaped() + u"</b></p>"_s);
    }
    QString muted(const QString& html) const
    {
        return u"<span style='color:%1'>%2</span>"_s.arg(m_theme.mutedText().name(), html);
    }
    QString shade(double amount) const { return Theme::blend(m_theme.text(), m_theme.background(), amount).name(); }

    static QString fixed(const QString& html)
    {
        return u"<span style=\"font-family:'%1'\">%2</span>"_s.arg(QFontInfo(Theme::fixedFont()).family(), html);
    }

    /// A message, with what stands in `backticks` set as a command.
    static QString words(const Message& message)
    {
        const QStringList parts = message.translated().toHtmlEscaped().replace(u'\n', u"<br>"_s).split(u'`');
        QString html;
        for (qsizetype i = 0; i < parts.size(); ++i)
            html += i % 2 == 0 ? parts[i] : i + 1 < parts.size() ? fixed(parts[i]) : u'`' + parts[i];
        return html;
    }

    QString link(ReportLink target, const QString& html)
    {
        m_report.links.push_back(std::move(target));
        return ReportView::linkTo(m_report.links.size() - 1, html);
    }

    void marked(Status status, const QString& html)
    {
        add(u"<table cellspacing='0' cellpadding='2'><tr><td>%1&nbsp;</td><td>%2</td></tr></table>"_s.arg(
            ReportView::markImage(status), html));
    }

    void labelledRow(const QString& label, const QString& html)
    {
        if (!html.isEmpty())
            add(u"<tr><td style='white-space:nowrap'><b>%1</b>&nbsp;</td><td width='100%'>%2</td></tr>"_s.arg(
                label.toHtmlEscaped(), html));
    }

    /// The reach of a cause at a glance. The findings themselves follow the evidence.
    QString affected(const Story& story) const
    {
        QStringList names;
        for (const Finding* symptom : story.alsoExplains) {
            if (const ObjectRef& ref = symptom->subject; !ref.empty())
                names << (ref.name.empty() ? words(refInWords(ref)) : escaped(ref.name));
        }
        names.removeDuplicates();
        const QString first = names.mid(0, mostAffected).join(u", "_s);
        return names.size() <= mostAffected
            ? first
            : first + u' ' + muted(words(Message::tr("and %1 more").arg(names.size() - mostAffected)));
    }

    void advice(const Story& story)
    {
        const Finding& finding = *story.finding;
        add(u"<table width='100%' cellspacing='0' cellpadding='5' bgcolor='%1' style='margin-top:10px'>"_s.arg(
            Theme::blend(m_theme.accent(), m_theme.background(), 0.1).name()));
        if (story.deeperCause)
            labelledRow(tr("Mend first"), words(story.deeperCause->remedy));
        labelledRow(tr("Remedy"), words(finding.remedy));
        labelledRow(tr("Next step"), words(finding.nextStep));
        QStringList alternatives;
        for (const Message& alternative : finding.alternatives)
            alternatives << u"•&nbsp;"_s + words(alternative);
        labelledRow(tr("Could be"), alternatives.join(u"<br>"_s));
        labelledRow(tr("Also affected"), affected(story));
        for (const BugNote& bug : story.bugs)
            labelledRow(tr("Known bug"),
                        escaped(bug.id) + u": "_s + words(bug.text) + u"<br>"_s + muted(escaped(bug.link)));
        add(u"</table>"_s);
    }

    void quoted(const Citation& citation, const Selection& selection)
    {
        const QString place = escaped(concat(baseName(citation.file), ":", std::to_string(citation.line)));
        add(u"<p style='margin:6px 0 0 0'>%1 %2<br>%3</p>"_s.arg(link({selection}, place), muted(words(citation.label)),
                                                                 fixed(escaped(citation.text))));
    }

    void step(const Story& story, std::size_t index)
    {
        const StoryStep& step = story.steps[index];
        if (!step.link.empty())
            add(u"<p style='margin:4px 0 4px 8px'>"_s + muted(u"↓ "_s + words(step.link)) + u"</p>"_s);
        const auto severity = step.severity();
        add(u"<table width='100%' cellspacing='0' cellpadding='0' bgcolor='%1'><tr><td width='3' bgcolor='%2'></td><td style='padding:6px 8px'>"_s
                .arg(shade(0.04), severity ? m_theme.mark(statusOf(*severity)).name() : shade(0.3)));
        const QString name = u"<b>"_s + refInWords(step.ref).translated().toHtmlEscaped() + u"</b>"_s;
        add(u"<p style='margin:0'><a name='%1'></a>"_s.arg(stepAnchor(index)));
        if (step.collected)
            add(link({selectionOf(story, step), PageId::Objects}, name));
        else if (step.missing())
            add(name + u' ' + muted(tr("not in the data").toHtmlEscaped()));
        else if (!step.ref.empty() || story.steps.size() > 1)
            add(name);
        for (const Finding* finding : step.findings) {
            if (finding != story.finding)
                add(u"<br>"_s + ReportView::markImage(statusOf(finding->severity)) + u' ' + words(finding->title));
        }
        add(u"</p>"_s);
        for (const Citation& citation : step.citations) {
            Selection selection = selectionOf(story, step);
            std::ranges::stable_partition(selection.evidence,
                                          [&](const Evidence& e) { return e.source == citation.evidence.source; });
            quoted(citation, selection);
        }
        add(u"</td></tr></table>"_s);
    }

    void table(const QString& title, const MessageRows& rows)
    {
        if (rows.empty())
            return;
        heading(title);
        add(u"<table width='99%' cellspacing='0' cellpadding='4'>"_s);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            add(u"<tr bgcolor='%1'>"_s.arg(shade(i == 0 ? 0.1 : i % 2 == 0 ? 0.04 : 0)));
            for (std::size_t column = 0; column < rows[i].size(); ++column) {
                const bool mayWrap = i > 0 && (column == 0 || column + 1 == rows[i].size());
                add((mayWrap ? u"<td>"_s : u"<td style='white-space:nowrap'>"_s) + words(rows[i][column]) + u"</td>"_s);
            }
            add(u"</tr>"_s);
        }
        add(u"</table>"_s);
    }

    const Theme& m_theme;
    ReportDocument m_report;
};

} // namespace

ReportDocument storyReport(const Story& story, const Theme& theme)
{
    return ReportWriter(theme).story(story);
}

ReportDocument updateReport(const Cluster& cluster, const Theme& theme)
{
    return ReportWriter(theme).update(cluster);
}

ReportDocument checksReport(const Cluster& cluster, const Theme& theme)
{
    return ReportWriter(theme).checks(cluster);
}

ReportDocument notUnderstoodReport(const Cluster& cluster, const Theme& theme)
{
    return ReportWriter(theme).notUnderstood(cluster);
}

ReportDocument historyReport(const Cluster& cluster, const Theme& theme)
{
    return ReportWriter(theme).history(cluster);
}

QString stepAnchor(std::size_t step)
{
    return u"step%1"_s.arg(step);
}

Selection selectionOf(const Story& story)
{
    const Finding& finding = *story.finding;
    Selection selection{finding.title.translated(), finding.subject, finding.key()};
    for (const bool atFault : {true, false}) {
        for (const StoryStep& step : std::views::reverse(story.steps)) {
            if (step.findings.empty() != atFault)
                std::ranges::transform(step.citations, std::back_inserter(selection.evidence), &Citation::evidence);
        }
    }
    if (finding.since)
        selection.time = {*finding.since, *finding.since};
    return selection;
}

Selection selectionOf(const Story& story, const StoryStep& step)
{
    Selection selection{refInWords(step.ref).translated(), step.ref, story.finding->key()};
    std::ranges::transform(step.citations, std::back_inserter(selection.evidence), &Citation::evidence);
    if (const auto since = step.findings.empty() ? std::nullopt : step.findings.front()->since)
        selection.time = {*since, *since};
    return selection;
}

} // namespace gs
