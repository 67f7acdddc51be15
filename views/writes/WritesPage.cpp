#include "views/writes/WritesPage.h"

#include "core/analysis/writes/WriteExamples.h"
#include "core/analysis/writes/WriteFigures.h"
#include "core/base/Text.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/common/TimeHistogram.h"
#include "views/writes/OriginalsTree.h"
#include "views/writes/PhaseStrip.h"
#include "views/writes/WriteInspector.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

enum Tab : std::uint8_t { GroupsTab, ObjectsTab, PhasesTab };

QString decimalText(std::optional<double> figure, double scale = 1)
{
    return figure ? QLocale().toString(*figure * scale, 'f', 1) : u"–"_s;
}

std::vector<Table::Column> patternColumns(const WriteHistory& history, const std::vector<WritePattern>& patterns)
{
    const auto count = [&patterns](const QString& title, std::size_t (*of)(const WritePattern&)) {
        return Table::Column{title, 5, [&patterns, of](std::size_t row) { return QString::number(of(patterns[row])); },
                             [&patterns, of](std::size_t row) { return double(of(patterns[row])); }};
    };
    const auto share = [&](std::size_t row) { return history.shareOfAll(std::ssize(patterns[row].writes)); };
    return {
        count(WritesPage::tr("Writes"), [](const WritePattern& pattern) { return pattern.writes.size(); }),
        {WritesPage::tr("To"), 34, [&](std::size_t row) { return patternSubjectInWords(patterns[row]).translated(); }},
        {WritesPage::tr("Class"), 14,
         [&](std::size_t row) { return writeClassInWords(patterns[row].example().type).translated(); }},
        {WritesPage::tr("Writer"), 8, [&](std::size_t row) { return toQString(patterns[row].example().writerName()); }},
        count(WritesPage::tr("Namespaces"), [](const WritePattern& pattern) { return pattern.namespaces; }),
        {WritesPage::tr("Per minute"), 6, [&](std::size_t row) { return decimalText(patterns[row].perMinute()); },
         [&](std::size_t row) { return patterns[row].perMinute().value_or(0); }},
        {WritesPage::tr("% of all"), 5, [share](std::size_t row) { return decimalText(share(row), 100); },
         [share](std::size_t row) { return share(row).value_or(0); }},
        {WritesPage::tr("Fields"), 20, [&](std::size_t row) { return toQString(patterns[row].example().fields()); }}};
}

} // namespace

WritesPage::WritesPage(Workspace& workspace)
    : Page(workspace)
    , m_kinds(new QComboBox)
    , m_summary(headingLabel({}, 1))
    , m_limits(plainLabel())
    , m_command(new QLineEdit)
    , m_chart(new TimeHistogram)
    , m_tabs(new QTabWidget)
    , m_groups(new Table(u"writeGroups"_s, tr("Groups of like writes")))
    , m_groupArea(new EmptyState(m_groups))
    , m_objects(new OriginalsTree)
    , m_phases(new Table(u"writePhases"_s, tr("Phase history")))
    , m_stripTitle(new QLabel(tr("Phases")))
    , m_strip(new PhaseStrip)
    , m_inspector(new WriteInspector(workspace))
{
    m_kinds->setObjectName("writeKinds");
    m_kinds->setAccessibleName(tr("Kind"));
    m_kinds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_summary->setObjectName("writeSummary");
    m_limits->setObjectName("writeLimits");
    m_command->setObjectName("writeCommand");
    m_command->setAccessibleName(tr("Command that records every write"));
    m_command->setReadOnly(true);
    m_command->setFont(Theme::fixedFont());
    m_chart->setObjectName("writeChart");
    m_chart->setAccessibleName(tr("Writes a minute, by class"));
    m_tabs->setObjectName("writeTabs");
    layOut();
    connectParts();
}

void WritesPage::layOut()
{
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_groupArea, tr("Grouped Writes"));
    m_tabs->addTab(m_objects, {});
    m_tabs->addTab(m_phases, tr("Phase History"));
    auto* lower = new QWidget;
    auto* lowerLayout = new QVBoxLayout(lower);
    lowerLayout->setContentsMargins({});
    lowerLayout->setSpacing(2);
    auto* phases = new QHBoxLayout;
    phases->addWidget(m_stripTitle);
    phases->addWidget(m_strip, 1);
    phases->setSpacing(fontMetrics().height() / 2);
    lowerLayout->addLayout(phases);
    lowerLayout->addWidget(m_inspector, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_tabs);
    splitter->addWidget(lower);
    splitter->setSizes({2000, 3000, 5000});
    m_content = new EmptyState(splitter);

    auto* head = new QHBoxLayout;
    head->addWidget(m_kinds);
    head->addWidget(m_summary, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(m_limits);
    layout->addWidget(m_command);
    layout->addWidget(m_content, 1);
    setFocusProxy(m_groups);
}

void WritesPage::connectParts()
{
    connect(m_kinds, &QComboBox::activated, this,
            [this](int index) { showKind(&shown()->derived<WriteHistory>().kinds[std::size_t(index)]); });
    connect(m_chart, &TimeHistogram::rangePicked, &workspace(), &Workspace::setTimeRange);
    connect(&workspace(), &Workspace::timeRangeChanged, this, &WritesPage::narrow);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == ObjectsTab && m_inspector->current().object)
            m_objects->setCurrentObject(*m_inspector->current().object);
        inspect();
    });
    const auto pick = [this] {
        m_place.time.reset();
        inspect();
        m_inspector->pickCurrent();
    };
    connect(m_groups, &Table::rowPicked, this, pick);
    connect(m_objects, &QTreeWidget::currentItemChanged, this, pick);
    connect(m_groups, &Table::rowOpened, this, [this] { m_inspector->setFocus(); });
    connect(m_phases, &Table::rowPicked, this, [this](std::size_t row) {
        const PhaseEntry& entry = m_family->phases[row];
        m_strip->setPhases(m_family->phases, entry.time);
        workspace().select({.title = toQString(entry.phase),
                            .object = m_family->ref,
                            .evidence = {entry.evidence},
                            .time = TimeRange{entry.time, entry.time}});
    });
    m_strip->onPicked = [this](std::size_t entry) {
        m_tabs->setCurrentIndex(PhasesTab);
        m_phases->setCurrentRow(entry);
    };
    m_inspector->onShown = [this](WriteAt row) { follow(row); };
    for (const int rows : {-1, 1}) {
        QAction* action
            = addAction(rows < 0 ? tr("Previous Write") : tr("Next Write"), rows < 0 ? Qt::Key_Comma : Qt::Key_Period);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(action, &QAction::triggered, this, [this, rows] { m_inspector->step(rows); });
    }
}

Page::Preparation WritesPage::preparation() const
{
    return [](const Cluster& cluster) { cluster.derived<WriteHistory>(); };
}

void WritesPage::present(bool sameCase)
{
    if (!sameCase)
        m_place = {};
    m_kinds->clear();
    if (!shown())
        return showKind(nullptr);
    const std::vector<KindWrites>& kinds = shown()->derived<WriteHistory>().kinds;
    const KindWrites* chosen
        = kinds.front().objects.empty() && kinds.size() > 1 && !kinds[1].objects.empty() ? &kinds[1] : &kinds.front();
    for (const KindWrites& kind : kinds) {
        if (&kind != &kinds.front() && kind.objects.empty())
            break;
        m_kinds->addItem(toQString(kind.kind));
        chosen = m_place.object.is(kind.type()) ? &kind : chosen;
    }
    showKind(chosen);
}

void WritesPage::showKind(const KindWrites* kind)
{
    const Place place = m_place;
    m_kind = nullptr;
    m_grouping.cancel();
    m_inspector->setKind(shown(), kind);
    m_groups->setRows(0, {});
    m_objects->setKind(kind);
    const bool hasObjects = kind && !kind->objects.empty();
    const bool needsWatch = hasObjects && !(kind->sources.seesEveryWrite() && kind->sources.bodies);
    const Message limits = hasObjects ? writeLimitsInWords(*kind) : Message();
    m_limits->setText(
        Message::joined(
            {limits, needsWatch ? Message::tr("This command records every write with its content:") : Message()})
            .translated());
    m_limits->setVisible(!m_limits->text().isEmpty());
    m_command->setVisible(needsWatch);
    if (!kind) {
        m_summary->clear();
        return m_content->showWaiting();
    }
    const auto& history = shown()->derived<WriteHistory>();
    m_kinds->setCurrentIndex(int(kind - history.kinds.data()));
    m_summary->setText(writesInWords(history, *kind).translated());
    m_command->setText(watchCommand(kind->type()).translated());
    if (!hasObjects) {
        return m_content->explain(tr("This case holds no ClusterServiceVersions, and no writes to them."),
                                  tr("Add a must-gather, audit logs, an etcd watch, or the output of this command:"),
                                  m_command->text());
    }
    m_content->showContent();
    const bool isCsv = !kind->families.empty();
    m_tabs->setTabText(ObjectsTab, isCsv ? tr("Originals and Copies") : tr("Objects"));
    m_tabs->setTabVisible(GroupsTab, !kind->patterns.empty());
    m_tabs->setTabVisible(PhasesTab, isCsv);
    if (!place.object.is(kind->type()))
        m_tabs->setCurrentIndex(kind->patterns.empty() ? ObjectsTab : GroupsTab);
    setFocusProxy(kind->patterns.empty() ? static_cast<QWidget*>(m_objects) : m_groups);
    const ObjectWrites* object = kind->find(place.object);
    m_objects->setCurrentObject(object ? *object : kind->mostTelling());
    m_kind = kind;
    m_place = object ? place : Place();
    showChart();
    narrow();
}

void WritesPage::showChart()
{
    m_chart->setVisible(m_kind->span.has_value());
    if (!m_kind->span)
        return;
    const WriteRates rates = writeRates(*m_kind);
    std::vector<TimeHistogram::Series> series;
    for (const WriteRates::Series& one : rates.series)
        series.push_back({one.name.translated(), one.index, one.perMinute});
    m_chart->setData(rates.range, std::move(series), tr("/min"));
}

void WritesPage::narrow()
{
    if (!m_kind)
        return;
    const std::optional<TimeRange> range = workspace().timeRange();
    m_chart->setMarkedRange(range);
    m_grouping.cancel();
    if (!range || !m_kind->span)
        return showPatterns({shown(), &m_kind->patterns});
    m_grouping.run([cluster = shown(), kind = m_kind,
                    range](const Job&) { return std::make_shared<Patterns>(kind->patternsIn(range)); },
                   [this](const std::shared_ptr<Patterns>& patterns) { showPatterns(patterns); });
}

void WritesPage::showPatterns(std::shared_ptr<const Patterns> patterns)
{
    const auto outgoing = std::exchange(m_patterns, std::move(patterns));
    m_groups->setRows(m_patterns->size(), patternColumns(shown()->derived<WriteHistory>(), *m_patterns));
    if (m_patterns->empty()) {
        m_groupArea->explain(tr("No writes in the marked range."), tr("Click the chart to clear the range."));
    } else {
        m_groupArea->showContent();
        const auto kept = std::ranges::find_if(*m_patterns, [this](const WritePattern& pattern) {
            return pattern.example().type == m_place.type && pattern.example().fields() == m_place.fields
                && (!pattern.family || pattern.family->ref.name == m_place.object.name);
        });
        m_groups->setCurrentRow(kept == m_patterns->end() ? 0 : std::size_t(kept - m_patterns->begin()), false);
    }
    inspect();
}

void WritesPage::inspect()
{
    if (!m_kind)
        return;
    const std::optional<Time> time = m_place.time;
    if (m_tabs->currentIndex() == ObjectsTab && m_objects->currentObject())
        m_inspector->showObject(*m_objects->currentObject(), m_kind->span ? workspace().timeRange() : std::nullopt);
    else if (const auto row = m_groups->currentRow(); row && m_tabs->currentIndex() == GroupsTab)
        m_inspector->showPattern((*m_patterns)[*row]);
    else if (m_tabs->currentIndex() == GroupsTab)
        m_inspector->setKind(shown(), m_kind);
    if (time)
        m_inspector->showTime(*time);
}

void WritesPage::follow(WriteAt row)
{
    const CsvFamily* family
        = m_kind && row.object && !m_kind->families.empty() ? &m_kind->families[row.object->family] : nullptr;
    const std::span<const PhaseEntry> phases = family ? std::span(family->phases) : std::span<const PhaseEntry>();
    m_strip->setPhases(phases, row.write ? row.write->time : std::nullopt);
    m_stripTitle->setVisible(!phases.empty());
    if (std::exchange(m_family, family) != family) {
        m_phases->setRows(
            phases.size(),
            {{tr("Time (UTC)"), 20, [phases](std::size_t at) { return toQString(formatDateTime(phases[at].time)); }},
             {tr("Phase"),
              16,
              [phases](std::size_t at) { return toQString(phases[at].phase); },
              {},
              [phases](std::size_t at) { return statusOfPhase(phases[at].phase); }},
             {tr("Reason"), 30, [phases](std::size_t at) { return toQString(phases[at].reason); }}});
    }
    if (row.write)
        m_place = {row.object->ref, row.write->time, row.write->type, std::string(row.write->fields())};
    else if (row.object)
        m_place = {row.object->ref};
}

void WritesPage::reveal(const Selection& selection)
{
    for (const KindWrites& kind : shown()->derived<WriteHistory>().kinds) {
        // A finding is about an original, and what is wrong shows best in the largest group of its family's writes.
        const auto group = std::ranges::find_if(kind.patterns, [&](const WritePattern& pattern) {
            return !selection.finding.empty()
                && (pattern.family ? pattern.family->ref : pattern.writes.front().object->ref) == selection.object;
        });
        const bool isGroup = group != kind.patterns.end();
        if (!isGroup && !kind.find(selection.object))
            continue;
        // Without writes, it shows in a copy against the original.
        const auto family = std::ranges::find(kind.families, selection.object, &CsvFamily::ref);
        const ObjectWrites* stamped
            = !selection.finding.empty() && family != kind.families.end() ? stampedCopyIn(*family) : nullptr;
        m_tabs->setCurrentIndex(isGroup ? GroupsTab : ObjectsTab);
        m_place = isGroup ? Place{group->writes.front().object->ref,
                                  {},
                                  group->example().type,
                                  std::string(group->example().fields())}
                          : Place{stamped ? stamped->ref : selection.object,
                                  selection.time ? std::optional(selection.time->begin) : std::nullopt};
        return showKind(&kind);
    }
    if (selection.time)
        m_inspector->showTime(selection.time->begin);
}

} // namespace gs
