#include "views/coverage/CoveragePage.h"

#include "core/analysis/coverage/CoverageSummary.h"
#include "core/base/Text.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>

namespace gs {

using namespace Qt::StringLiterals;

CoveragePage::CoveragePage(Workspace& workspace)
    : Page(workspace)
    , m_summary(headingLabel())
    , m_topics(new Table(u"coverageTopics"_s, tr("What was collected")))
    , m_problemTable(new Table(u"coverageProblems"_s, tr("What could not be read")))
    , m_problemArea(new EmptyState(m_problemTable))
    , m_sources(new Table(u"coverageSources"_s, tr("Sources")))
    , m_tabs(new QTabWidget)
{
    m_summary->setObjectName(u"coverageSummary"_s);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_problemArea, {});
    m_tabs->addTab(m_sources, {});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_topics);
    splitter->addWidget(m_tabs);
    splitter->setSizes({2000, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_topics);

    connect(m_problemTable, &Table::rowOpened, this, [this](std::size_t row) {
        for (const auto& index : shown()->snapshot().files()) {
            if (index->file.input == m_problems[row].input && index->file.path == m_problems[row].file)
                return this->workspace().go(PageId::Logs, Selection{.evidence = {{.source = {index->file.id}}}});
        }
    });
}

Page::Preparation CoveragePage::preparation() const
{
    return [](const Cluster& cluster) { cluster.derived<CoverageSummary>(); };
}

void CoveragePage::present(bool sameCase)
{
    if (!shown()) {
        m_summary->clear();
        for (Table* table : {m_topics, m_problemTable, m_sources})
            table->setRows(0, {});
        return m_problemArea->showWaiting();
    }

    m_summary->setText(Message::joined({Message::tr("%n {file|files}", nullptr,
                                                    std::int64_t(shown()->derived<CoverageSummary>().files)),
                                        Message::tr("%n {object|objects}", nullptr, std::ssize(shown()->objects())),
                                        Message::tr("%n {log|logs}", nullptr, std::ssize(shown()->logs()))},
                                       "  ·  ")
                           .translated());
    presentTopics();
    presentProblems();
    presentSources();
    if (!sameCase)
        m_tabs->setCurrentIndex(m_problems.empty() ? 1 : 0);
}

void CoveragePage::presentTopics()
{
    const auto& topics = shown()->derived<CoverageSummary>().topics;
    const auto status = [&topics](std::size_t row) {
        const Coverage coverage = topics[row].coverage;
        return coverage == Coverage::Collected ? Status::Healthy
            : coverage == Coverage::Damaged    ? Status::Warning
                                               : Status::Unknown;
    };
    m_topics->setRows(
        topics.size(),
        {
            {tr("Data"), 30, [&topics](std::size_t row) { return topics[row].name.translated(); }},
            {tr("State"),
             16,
             [&topics](std::size_t row) { return coverageInWords(topics[row].coverage).translated(); },
             {},
             status},
            {tr("Extent"), 28, [&topics](std::size_t row) { return topics[row].extent.translated(); }},
            {tr("Command that collects it"), 30, [&topics](std::size_t row) { return toQString(topics[row].command); }},
        });
}

void CoveragePage::presentProblems()
{
    m_problems = shown()->snapshot().problems();
    std::ranges::stable_partition(m_problems, &Problem::hidesFiles);
    m_tabs->setTabText(0, tr("Could not be read (%1)").arg(m_problems.size()));
    m_problemTable->setRows(
        m_problems.size(),
        {
            {tr("Problem"),
             56,
             [this](std::size_t row) { return m_problems[row].message.translated(); },
             {},
             [this](std::size_t row) { return m_problems[row].hidesFiles ? Status::Failing : Status::Warning; }},
            {tr("File"), 30, [this](std::size_t row) { return toQString(m_problems[row].file); }},
        });
    // Problems are whole sentences, and get most of the room.
    m_problemTable->setTextElideMode(Qt::ElideMiddle);
    m_problemTable->setColumnWidth(0, std::max(m_problemTable->columnWidth(0), width() * 2 / 3));
    if (m_problems.empty())
        m_problemArea->explain(tr("No damage was found."));
    else
        m_problemArea->showContent();
}

void CoveragePage::presentSources()
{
    const auto& sources = shown()->derived<CoverageSummary>().sources;
    const auto collected = [&sources](std::size_t row) {
        const auto& time = sources[row].capture->collected;
        return time ? toQString(formatDateTime(time->end)) : tr("unknown");
    };
    m_tabs->setTabText(1, tr("Sources (%1)").arg(sources.size()));
    m_sources->setRows(
        sources.size(),
        {
            {tr("Kind"), 22, [&sources](std::size_t row) { return sources[row].kind.translated(); }},
            {tr("Collected (UTC)"), 19, collected},
            {tr("Files"), 6, [&sources](std::size_t row) { return QString::number(sources[row].files); },
             [&sources](std::size_t row) { return double(sources[row].files); }},
            {tr("Size"), 9, [&sources](std::size_t row) { return toQString(formatBytes(sources[row].bytes)); },
             [&sources](std::size_t row) { return double(sources[row].bytes); }},
            {tr("Where"), 30, [&sources](std::size_t row) { return toQString(sources[row].place); }},
        });
}

} // namespace gs
