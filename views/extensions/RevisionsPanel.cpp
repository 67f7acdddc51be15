#include "views/extensions/RevisionsPanel.h"

#include "core/base/Text.h"
#include "views/common/Workspace.h"
#include "views/diff/DiffView.h"
#include "views/extensions/GraphCanvas.h"
#include "views/extensions/GraphPane.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

enum Tab : std::uint8_t { GraphTab, DiffTab };

QComboBox* chooser(const QString& name, const QString& meaning)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setMaxVisibleItems(25);
    return box;
}

std::string titleOf(const ExtensionRevision& revision)
{
    return concat(revision.ref.name, " (", revision.version, revision.version.empty() ? "" : ", ",
                  revisionStateInWords(revision.state).translated().toLower().toStdString(), ")");
}

} // namespace

RevisionsPanel::RevisionsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_pane(new GraphPane(workspace, u"revisionGraph"_s))
    , m_moment(chooser(u"extensionHistory"_s, tr("Step of the history")))
    , m_earlier(new QToolButton)
    , m_later(new QToolButton)
    , m_historyBar(makeHistoryBar())
    , m_before(chooser(u"manifestsBefore"_s, tr("Earlier revision")))
    , m_after(chooser(u"manifestsAfter"_s, tr("Later revision")))
    , m_diff(new DiffView)
{
    setObjectName(u"revisionTabs"_s);
    setDocumentMode(true);
    m_pane->toolRow().insertWidget(0, m_historyBar, 100);
    addTab(m_pane, {});
    addTab(makeDiffTab(), tr("Manifests"));
    connect(this, &QTabWidget::currentChanged, this, &RevisionsPanel::compare);
    connect(&m_pane->canvas(), &GraphCanvas::toggled, this, [this](std::size_t node) {
        const auto serial = m_pane->canvas().graph().nodes[node].unfolds;
        if (!serial)
            return;
        m_unfolded = m_unfolded.value_or(revisionsOfInterest(*m_extension));
        if (m_unfolded->erase(*serial) == 0)
            m_unfolded->insert(*serial);
        drawGraph(true);
    });
}

QWidget* RevisionsPanel::makeHistoryBar()
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto goTo = [this](int step) {
        if (!m_extension || step < 0 || step >= m_moment->count())
            return;
        m_moment->setCurrentIndex(step);
        drawGraph(true);
        const ExtensionMoment& moment = m_extension->history[std::size_t(step)];
        m_workspace.select({.title = moment.change.translated(),
                            .object = moment.evidence.about,
                            .evidence = {moment.evidence},
                            .time = moment.time ? std::optional(TimeRange{*moment.time, *moment.time}) : std::nullopt});
    };
    for (const int direction : {-1, 1}) {
        auto* action = new QAction(direction < 0 ? tr("Earlier step (,)") : tr("Later step (.)"), this);
        action->setShortcut(direction < 0 ? Qt::Key_Comma : Qt::Key_Period);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(action, &QAction::triggered, this,
                [this, goTo, direction] { goTo(m_moment->currentIndex() + direction); });
        m_pane->addAction(action);
        QToolButton* button = direction < 0 ? m_earlier : m_later;
        button->setDefaultAction(action);
        button->setArrowType(direction < 0 ? Qt::LeftArrow : Qt::RightArrow);
        layout->addWidget(button);
    }
    layout->addWidget(m_moment, 1);
    connect(m_moment, &QComboBox::activated, this, goTo);
    return bar;
}

QWidget* RevisionsPanel::makeDiffTab()
{
    m_diff->setObjectName(u"manifestsDiff"_s);
    auto* choices = new QHBoxLayout;
    for (const auto& [text, box] : {std::pair(tr("Compare"), m_before), std::pair(tr("with"), m_after)}) {
        choices->addWidget(new QLabel(text));
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, &RevisionsPanel::compare);
    }
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->addLayout(choices);
    layout->addWidget(m_diff, 1);
    return tab;
}

void RevisionsPanel::showExtension(std::shared_ptr<const Cluster> cluster, const Extension& extension, bool keepPlace)
{
    m_cluster = std::move(cluster);
    m_extension = &extension;
    if (!keepPlace)
        m_unfolded.reset();
    fillChoices(keepPlace);
    setTabText(GraphTab, extension.usesHelm() ? tr("Helm releases") : tr("Revisions"));
    setTabVisible(DiffTab, true);
    m_historyBar->setVisible(extension.history.size() > 1);
    drawGraph(keepPlace);
    compare();
}

void RevisionsPanel::fillChoices(bool keepPlace)
{
    // Whoever is looking at the present goes on doing so as more data comes.
    const bool inThePast = keepPlace && m_moment->currentIndex() + 1 < m_moment->count();
    const int step = m_moment->currentIndex();
    m_moment->clear();
    for (const ExtensionMoment& moment : m_extension->history) {
        const QString when = moment.time ? tr("%1 UTC: ").arg(toQString(formatDateTime(*moment.time))) : QString();
        m_moment->addItem(tr("%1 of %2 · %3%4")
                              .arg(m_moment->count() + 1)
                              .arg(m_extension->history.size())
                              .arg(when, moment.change.translated()));
    }
    m_moment->setCurrentIndex(inThePast ? std::min(step, m_moment->count() - 1) : m_moment->count() - 1);

    const int count = int(m_extension->revisions.size());
    for (QComboBox* box : {m_before, m_after}) {
        const int chosen = keepPlace && box->count() == count ? box->currentIndex() : count - (box == m_before ? 2 : 1);
        box->clear();
        for (const ExtensionRevision& revision : m_extension->revisions)
            box->addItem(toQString(titleOf(revision)));
        box->setCurrentIndex(std::max(chosen, 0));
    }
}

void RevisionsPanel::showSubscription(const SubscribedOperator& subscribed, bool keepPlace)
{
    m_extension = nullptr;
    setCurrentIndex(GraphTab);
    setTabText(GraphTab, tr("Installs"));
    setTabVisible(DiffTab, false);
    m_historyBar->hide();
    m_pane->setGraph(subscriptionGraph(subscribed), keepPlace);
}

void RevisionsPanel::forget()
{
    m_background.cancel();
    m_extension = nullptr;
    m_cluster.reset();
    m_pane->setGraph({}, false);
}

void RevisionsPanel::pickObject(const ObjectRef& object)
{
    const auto& nodes = m_pane->canvas().graph().nodes;
    const auto found
        = std::find_if(nodes.rbegin(), nodes.rend(), [&](const GraphNode& node) { return node.object == object; });
    if (found != nodes.rend() && found + 1 != nodes.rend())
        m_pane->canvas().pick(std::size_t(nodes.rend() - found) - 1);
}

void RevisionsPanel::drawGraph(bool keepPlace)
{
    const int step = m_moment->currentIndex();
    const bool isPast = step + 1 < m_moment->count();
    m_earlier->defaultAction()->setEnabled(step > 0);
    m_later->defaultAction()->setEnabled(isPast);
    m_pane->setGraph(
        extensionGraph(*m_extension, m_cluster->derived<RevisionManifests>(),
                       m_unfolded.value_or(isPast ? UnfoldedRevisions() : revisionsOfInterest(*m_extension)),
                       isPast ? &m_extension->history[std::size_t(step)] : nullptr),
        keepPlace);
}

void RevisionsPanel::compare()
{
    m_background.cancel();
    if (!m_extension || currentIndex() != DiffTab)
        return;
    if (m_extension->revisions.size() < 2)
        return m_diff->clear(
            tr("The data has fewer than two revisions of this extension, so there is nothing to compare."));
    const ExtensionRevision* before = &m_extension->revisions[std::size_t(m_before->currentIndex())];
    const ExtensionRevision* after = &m_extension->revisions[std::size_t(m_after->currentIndex())];
    m_background.run(
        [cluster = m_cluster, before, after](const Job&) {
            const auto& manifests = cluster->derived<RevisionManifests>();
            return std::pair(manifestsAsText(*before, manifests.of(*before)),
                             manifestsAsText(*after, manifests.of(*after)));
        },
        [this, titles = DiffTitles{titleOf(*before), titleOf(*after)}](
            std::pair<Result<std::string>, Result<std::string>> texts) {
            if (texts.first && texts.second)
                m_diff->setTexts(titles, std::move(*texts.first), std::move(*texts.second));
            else
                m_diff->clear((texts.first ? texts.second : texts.first).error().translated());
        });
}

} // namespace gs
