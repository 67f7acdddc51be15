#include "views/objects/ObjectsPage.h"

#include "core/analysis/relations/Relations.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/query/compare/Reach.h"
#include "views/common/EmptyState.h"
#include "views/common/Filters.h"
#include "views/common/Table.h"
#include "views/objects/FileBrowser.h"
#include "views/objects/ObjectDetail.h"
#include "views/search/PatternControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabWidget>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

ObjectsPage::ObjectsPage(Workspace& workspace)
    : Page(workspace)
    , m_tabs(new QTabWidget)
    , m_list(new ObjectList)
    , m_kinds(new Table(u"kinds"_s, tr("Kinds")))
    , m_kindArea(new EmptyState(m_kinds))
    , m_kindWords(new FilterField(u"kindWords"_s, tr("Kind or short name (Ctrl+L)"), m_kinds, m_list))
    , m_files(new FileBrowser(workspace))
{
    m_tabs->setObjectName(u"objectsOrFiles"_s);
    m_tabs->setAccessibleName(tr("Objects or files"));
    m_tabs->setDocumentMode(true);
    m_area = new EmptyState(buildObjectsTab());
    m_tabs->addTab(m_area, tr("Objects"));
    m_tabs->addTab(m_files, tr("Files"));
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        m_tabs->widget(tab)->setContentsMargins(0, 4, 0, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 3, 9, 3);
    layout->addWidget(m_tabs);
    setFocusProxy(m_list);
    addCommands();

    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { setFocusProxy(tab == 0 ? static_cast<QWidget*>(m_list) : m_files); });
    connect(m_kindWords, &QLineEdit::textChanged, this, [this](const QString& text) {
        listKinds();
        if (!text.isEmpty() && !m_listedKinds.empty())
            m_kinds->setCurrentRow(0);
    });
    connect(m_kinds, &Table::rowPicked, this,
            [this](std::size_t row) { chooseKind(m_listedKinds[row], ObjectList::Cause::User); });
    connect(m_kinds, &Table::rowOpened, this, [this] { m_list->setFocus(); });
    connect(m_list, &ObjectList::currentChanged, this, &ObjectsPage::follow);
    connect(m_list, &ObjectList::opened, m_detail, &ObjectDetail::focusTab);
}

QWidget* ObjectsPage::buildObjectsTab()
{
    auto* across = new QSplitter;
    auto* kinds = new QWidget;
    auto* column = new QVBoxLayout(kinds);
    column->setContentsMargins({});
    column->addWidget(m_kindWords);
    column->addWidget(m_kindArea);
    m_detail = new ObjectDetail(workspace(), *across);
    auto* down = new QSplitter(Qt::Vertical);
    down->addWidget(m_list);
    down->addWidget(m_detail);
    down->setSizes({2000, 2600});
    across->addWidget(kinds);
    across->addWidget(down);
    across->setStretchFactor(1, 1);
    across->setSizes({fontMetrics().averageCharWidth() * 37, fontMetrics().averageCharWidth() * 120});
    for (QSplitter* splitter : {across, down})
        splitter->setChildrenCollapsible(false);

    m_enlarge = addLocalAction(*across, u"objectEnlarge"_s, tr("Give the Object the Whole Page"), Qt::Key_F11, [] {});
    m_enlarge->setCheckable(true);
    m_detail->addTool(buttonFor(m_enlarge, tr("Enlarge")));
    connect(m_enlarge, &QAction::toggled, this, [this, kinds](bool large) {
        if (large)
            m_detail->focusTab();
        kinds->setVisible(!large);
        m_list->setVisible(!large);
    });
    return across;
}

void ObjectsPage::addCommands()
{
    addLocalAction(*this, u"objectsChooseKind"_s, tr("Choose a Kind"), Qt::CTRL | Qt::Key_L, [this] {
        m_tabs->setCurrentIndex(0);
        m_enlarge->setChecked(false);
        m_kindWords->startTyping();
    });
    const QAction* files = addLocalAction(*this, u"objectsBrowseFiles"_s, tr("Switch Between Objects and Files"),
                                          Qt::CTRL | Qt::Key_B, [this] {
                                              m_tabs->setCurrentIndex(1 - m_tabs->currentIndex());
                                              setFocus();
                                          });
    m_tabs->setTabToolTip(1, files->toolTip());
    addLocalAction(*this, u"objectsFind"_s, tr("Filter or Find"), QKeySequence::Find, [this] {
        if (m_tabs->currentWidget() == m_files)
            m_files->startFinding();
        else if (m_detail->isAncestorOf(window()->focusWidget()) || m_enlarge->isChecked())
            m_detail->startFinding();
        else
            m_list->startFiltering();
    });
}

void ObjectsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return Page::keyPressEvent(event);
    m_enlarge->setChecked(false);
    setFocus();
}

Page::Preparation ObjectsPage::preparation() const
{
    return [](const Cluster& cluster) {
        cluster.derived<KindOverview>();
        cluster.derived<FindingsByObject>();
        cluster.derived<Relations>();
        cluster.derived<Reach>();
    };
}

void ObjectsPage::present(bool sameCase)
{
    m_overview = shown() ? &shown()->derived<KindOverview>() : nullptr;
    m_files->setSnapshot(shown() ? SnapshotPtr(shown(), &shown()->snapshot()) : nullptr, sameCase);
    if (!sameCase) {
        m_kindWords->clearQuietly();
        m_kind = {};
        m_enlarge->setChecked(false);
        m_list->showKind(nullptr, nullptr, ObjectList::Cause::Data);
    }
    m_detail->showObject(shown(), sameCase ? m_detail->ref() : ObjectRef());
    listKinds();
    if (!shown())
        return m_area->showWaiting();
    if (shown()->objects().empty())
        return m_area->explain(tr("This case has no objects."),
                               tr("The Files tab shows what it has. To collect objects:"), u"oc adm must-gather"_s);
    m_area->showContent();
    const KindOverview::Entry* kind = m_overview->find(m_kind.type());
    for (const Kind first : {kinds::Pod, kinds::ClusterOperator, shown()->objects().front().ref().type()}) {
        if (const auto* entry = m_overview->find(first); !kind && entry && entry->present + entry->gone > 0)
            kind = entry;
    }
    chooseKind(kind, ObjectList::Cause::Data);
    listKinds();
}

void ObjectsPage::listKinds()
{
    m_listedKinds = m_overview ? m_overview->matching(*shown(), m_kindWords->utf8()) : decltype(m_listedKinds)();
    const auto& kinds = m_listedKinds;
    m_kinds->setRows(kinds.size(),
                     {{tr("Kind"), 20, [&kinds](std::size_t row) { return toQString(kinds[row]->title); }},
                      {tr("No."), 4,
                       [this, &kinds](std::size_t row) {
                           const bool known
                               = kinds[row]->present + kinds[row]->gone > 0 || shown()->covers(kinds[row]->kind.type());
                           return known ? QString::number(kinds[row]->present) : u"–"_s;
                       },
                       [&kinds](std::size_t row) { return double(kinds[row]->present); }}});
    m_kinds->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto current = std::ranges::find(kinds, m_kind.type(), [](const auto* entry) { return entry->kind.type(); });
    if (current != kinds.end())
        m_kinds->setCurrentRow(std::size_t(current - kinds.begin()), false);
    if (kinds.empty())
        m_kindArea->explain({}, tr("The case knows no such kind."));
    else
        m_kindArea->showContent();
}

void ObjectsPage::chooseKind(const KindOverview::Entry* kind, ObjectList::Cause cause)
{
    m_kind = kind ? ObjectRef::of(kind->kind.type(), "", "") : ObjectRef();
    m_list->showKind(shown(), kind, cause);
}

void ObjectsPage::follow(const ObjectRef& ref, bool byUser)
{
    m_detail->showObject(shown(), ref);
    // Arriving at this page must not cost the user what was selected on another.
    const Selection& old = workspace().selection();
    if (workspace().page() == PageId::Objects && (byUser || (old.object.empty() && old.evidence.empty() && !old.time)))
        workspace().select(ref.empty() ? Selection() : Selection{toQString(ref.display()), ref});
}

void ObjectsPage::reveal(const Selection& selection)
{
    const ObjectRef& ref = selection.object;
    if (ref.name.empty())
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_tabs->setCurrentIndex(0);
    m_area->showContent();
    const auto own = std::ranges::find(selection.evidence, ref, &Evidence::about);
    m_detail->showObject(shown(), ref, own == selection.evidence.end() ? SourceRef() : own->source);
    if (const KindOverview::Entry* kind = m_overview->find(ref.type())) {
        if (kind->kind.type() != m_kind.type())
            m_kindWords->clearQuietly();
        m_kind = ObjectRef::of(ref.type(), "", "");
        m_list->reveal(shown(), kind, ref);
        listKinds();
    } else {
        m_list->reveal(shown(), m_overview->find(m_kind.type()), ref);
    }
    if (hadFocus && m_enlarge->isChecked())
        m_detail->focusTab();
    else if (hadFocus)
        setFocus();
}

} // namespace gs
