#include "views/compare/ComparisonView.h"

#include "core/base/Text.h"
#include "core/query/compare/ComparedTexts.h"
#include "core/query/objects/Selectors.h"
#include "core/rules/Diagnosis.h"
#include "views/common/EmptyState.h"
#include "views/common/Filters.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QSplitter* stacked(QWidget* table, QWidget* detail)
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(table);
    splitter->addWidget(detail);
    splitter->setSizes({2000, 2600});
    return splitter;
}

QString findingInFull(const Snapshot& snapshot, const Finding& finding)
{
    std::vector<Message> parts{finding.title, finding.detail, finding.remedy};
    for (const Evidence& evidence : finding.evidence) {
        if (const auto quoted = quote(snapshot, evidence.source))
            parts.push_back(Message::verbatim(
                concat(quoted->file, ":", std::to_string(quoted->line), "\n", printable(quoted->text))));
    }
    return Message::joined(parts, "\n\n").translated();
}

} // namespace

ComparisonView::ComparisonView(Workspace& workspace)
    : m_workspace(workspace)
    , m_summary(plainLabel())
    , m_tabs(new QTabWidget)
    , m_objects(new Table(u"comparedObjects"_s, tr("Objects that differ")))
    , m_words(new FilterField(u"compareWords"_s, tr("Words in a change, kind, name or field, or -word to leave out"),
                              m_objects))
    , m_routine(new QCheckBox)
    , m_notCompared(new QCheckBox)
    , m_diff(new DiffView)
    , m_findings(new Table(u"comparedFindings"_s, tr("Findings before and after")))
    , m_finding(new QPlainTextEdit)
{
    m_summary->setObjectName(u"compareSummary"_s);
    m_finding->setObjectName(u"comparedFinding"_s);
    m_finding->setAccessibleName(tr("The finding in full"));
    m_finding->setReadOnly(true);
    m_finding->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_findingArea = new EmptyState(stacked(m_findings, m_finding));
    m_findingArea->setContentsMargins(0, 6, 0, 0);
    m_tabs->setObjectName(u"compareTabs"_s);
    m_tabs->setAccessibleName(tr("Objects or findings"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(buildObjectsTab(), tr("Objects"));
    m_tabs->addTab(m_findingArea, {});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_summary);
    column->addWidget(m_tabs, 1);
    setFocusProxy(m_objects);

    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { setFocusProxy(tab == 0 ? m_objects : m_findings); });
    connect(m_words, &QLineEdit::textChanged, this, &ComparisonView::listObjects);
    connect(m_routine, &QCheckBox::clicked, this, &ComparisonView::listObjects);
    connect(m_notCompared, &QCheckBox::clicked, this, &ComparisonView::listObjects);
    connect(m_objects, &Table::rowPicked, this, [this](std::size_t row) {
        showObject(row);
        m_workspace.select({toQString(m_current.display()), m_current});
    });
    connect(m_objects, &Table::rowOpened, this, [this] {
        m_workspace.select({toQString(m_current.display()), m_current});
        m_workspace.go(PageId::Objects);
    });
    connect(m_findings, &Table::rowPicked, this, &ComparisonView::showFinding);
    connect(m_findings, &Table::rowOpened, this, &ComparisonView::openFinding);
}

QWidget* ComparisonView::buildObjectsTab()
{
    m_routine->setObjectName(u"compareRoutine"_s);
    m_routine->setToolTip(tr("Any two captures differ in their events, and in times such as a node's heartbeat"));
    m_notCompared->setObjectName(u"compareNotCompared"_s);
    m_notCompared->setToolTip(tr("Objects that one of the captures did not collect, or cannot be read there"));
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_words, 1);
    bar->addWidget(m_routine);
    bar->addWidget(m_notCompared);
    m_objectArea = new EmptyState(stacked(m_objects, m_diff));
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(bar);
    column->addWidget(m_objectArea);
    return tab;
}

void ComparisonView::setComparison(std::shared_ptr<const Comparison> comparison)
{
    m_diffing.cancel();
    m_quoting.cancel();
    m_objects->setRowCount(0);
    m_findings->setRowCount(0);
    m_rows.clear();
    m_comparison = std::move(comparison);
    if (!m_comparison)
        return m_words->clear();
    m_summary->setText(
        Message::joined({Message::joined(m_comparison->caveats), m_comparison->summary()}, "\n").translated());
    listObjects();
    listFindings();
}

void ComparisonView::startFiltering()
{
    m_tabs->setCurrentIndex(0);
    m_words->startTyping();
}

void ComparisonView::switchTab()
{
    m_tabs->setCurrentIndex(1 - m_tabs->currentIndex());
    setFocus();
}

void ComparisonView::reveal(const ObjectRef& ref)
{
    const auto found = std::ranges::find(m_rows, ref, &ObjectDifference::ref);
    if (found == m_rows.end() || ref == m_current)
        return;
    m_objects->setCurrentRow(std::size_t(found - m_rows.begin()), false);
    showObject(std::size_t(found - m_rows.begin()));
}

void ComparisonView::listObjects()
{
    if (!m_comparison)
        return;
    const WordFilter words(m_words->utf8());
    std::size_t routine = 0;
    std::size_t notCompared = 0;
    m_objects->setRowCount(0);
    m_rows.clear();
    for (const ObjectDifference& difference : m_comparison->objects) {
        const bool unknown = difference.type == ObjectDifference::Type::NotCompared;
        notCompared += unknown;
        routine += !unknown && difference.isRoutine();
        const ObjectRef& ref = difference.ref();
        if ((unknown ? m_notCompared->isChecked() : !difference.isRoutine() || m_routine->isChecked())
            && words.matches(std::array<std::string_view, 5>{inWords(difference).translated().toStdString(), ref.kind,
                                                             ref.ns, ref.name, join(difference.paths, " ")}))
            m_rows.push_back(&difference);
    }
    m_routine->setText(tr("Events and &times (%1)").arg(routine));
    m_notCompared->setText(tr("&Not compared (%1)").arg(notCompared));
    m_tabs->setTabText(0, tr("Objects (%1)").arg(m_rows.size()));
    m_objects->setRows(
        m_rows.size(),
        {{tr("Change"), 16, [this](std::size_t row) { return inWords(*m_rows[row]).translated(); }},
         {tr("Kind"), 21, [this](std::size_t row) { return toQString(m_rows[row]->ref().kind); }},
         {tr("Namespace"), 27, [this](std::size_t row) { return toQString(m_rows[row]->ref().ns); }},
         {tr("Name"), 34, [this](std::size_t row) { return toQString(m_rows[row]->ref().name); }},
         {tr("Fields"), 20, [this](std::size_t row) { return toQString(join(m_rows[row]->paths, ", ")); }}});
    if (m_comparison->objects.empty())
        return m_objectArea->explain(tr("The two have the same objects, unchanged."));
    if (m_rows.empty())
        return m_objectArea->explain(tr("The filters hide every difference."),
                                     tr("Clear the words, or tick the boxes beside them."));
    m_objectArea->showContent();
    const auto kept = std::ranges::find(m_rows, m_current, &ObjectDifference::ref);
    const std::size_t row = kept == m_rows.end() ? 0 : std::size_t(kept - m_rows.begin());
    m_objects->setCurrentRow(row, m_words->hasFocus());
    showObject(row);
}

void ComparisonView::showObject(std::size_t row)
{
    m_current = m_rows[row]->ref();
    m_diffing.run(
        [sides = m_comparison, difference = m_rows[row]](const Job&) { return ComparedTexts::of(*sides, *difference); },
        [this](ComparedTexts texts) {
            m_diff->setTexts({tr("Before").toStdString(), tr("After").toStdString()}, std::move(texts.before),
                             std::move(texts.after));
        });
}

void ComparisonView::listFindings()
{
    const auto& all = m_comparison->findings;
    m_tabs->setTabText(1, tr("Findings (%1)").arg(all.size()));
    m_findings->setRows(
        all.size(),
        {{tr("Change"), 15, [&all](std::size_t row) { return inWords(all[row]).translated(); }},
         {tr("Severity"),
          11,
          [&all](std::size_t row) { return severityInWords(all[row].finding->severity).translated(); },
          {},
          [&all](std::size_t row) { return statusOf(all[row].finding->severity); }},
         {tr("Finding"), 30, [&all](std::size_t row) { return all[row].finding->title.translated(); }}});
    if (all.empty())
        return m_findingArea->explain(tr("Neither capture has a finding."));
    m_findingArea->showContent();
    m_findings->setCurrentRow(0);
}

void ComparisonView::showFinding(std::size_t row)
{
    m_quoting.run(
        [sides = m_comparison, row](const Job&) {
            const FindingDifference& difference = sides->findings[row];
            return findingInFull((difference.isFromAfter ? sides->after : sides->before)->snapshot(),
                                 *difference.finding);
        },
        [this](const QString& text) { m_finding->setPlainText(text); });
}

void ComparisonView::openFinding(std::size_t row)
{
    const Finding& compared = *m_comparison->findings[row].finding;
    for (const Finding* own : m_workspace.cluster()->derived<Diagnosis>().flattened()) {
        if (own->rule == compared.rule && own->subject == compared.subject)
            return m_workspace.go(PageId::Findings,
                                  Selection{own->title.translated(), own->subject, own->key(), own->evidence});
    }
    m_finding->setFocus();
}

} // namespace gs
