#include "views/compare/ComparePage.h"

#include "core/base/Text.h"
#include "core/query/compare/CaptureSnapshot.h"
#include "views/common/EmptyState.h"
#include "views/compare/ComparisonView.h"
#include "views/search/PatternControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr int progressSteps = 1000;

QString titleOf(const Snapshot& snapshot, const QString& name)
{
    const auto time = snapshot.clusters().front().capturedAt();
    return time ? u"%1  %2"_s.arg(toQString(formatDateTime(*time)), name) : name;
}

} // namespace

ComparePage::ComparePage(Workspace& workspace, Reader reader)
    : Page(workspace)
    , m_reader(std::move(reader))
    , m_before(new QComboBox)
    , m_after(new QComboBox)
    , m_progress(new QProgressBar)
    , m_view(new ComparisonView(workspace))
    , m_area(new EmptyState(m_view))
{
    auto* column = new QVBoxLayout(this);
    column->addLayout(buildBar());
    column->addWidget(m_area, 1);
    addLocalAction(*this, u"compareFind"_s, tr("Filter the Differences"), QKeySequence::Find,
                   [this] { m_view->startFiltering(); });
    addLocalAction(*this, u"compareOtherTab"_s, tr("Switch Between Objects and Findings"), Qt::CTRL | Qt::Key_B,
                   [this] { m_view->switchTab(); });
    m_background.onProgress = [this](std::uint64_t done, std::uint64_t total) {
        m_progress->setRange(0, total ? progressSteps : 0);
        m_progress->setValue(total ? int(std::min(done, total) * progressSteps / total) : 0);
    };
    showIdle();
    setFocusProxy(m_openButton);
}

QLayout* ComparePage::buildBar()
{
    auto* bar = new QHBoxLayout;
    for (const auto& [box, name, title] : {std::tuple(m_before, u"compareBefore"_s, tr("&Before")),
                                           std::tuple(m_after, u"compareAfter"_s, tr("&After"))}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setAccessibleName(QString(title).remove(u'&'));
        box->setPlaceholderText(tr("Nothing yet"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        bar->addWidget(label);
        bar->addWidget(box, 3);
        connect(box, &QComboBox::activated, this, &ComparePage::compare);
    }
    const auto addButton
        = [&](const QString& name, const QString& text, const QString& label, std::function<void()> trigger) {
              QToolButton* button = buttonFor(addLocalAction(*this, name, text, {}, std::move(trigger)), label);
              bar->addWidget(button);
              return button;
          };
    addButton(u"compareSwap"_s, tr("Swap Before and After"), tr("Swap"), [this] {
        const int before = m_before->currentIndex();
        m_before->setCurrentIndex(m_after->currentIndex());
        m_after->setCurrentIndex(before);
        compare();
    });
    m_openButton = addButton(u"compareWithFile"_s, tr("Compare with an Archive or File…"), tr("Other Archive…"),
                             [this] { askForInput(false); });
    addButton(u"compareWithFolder"_s, tr("Compare with a Folder…"), tr("Other Folder…"), [this] { askForInput(true); });
    m_progress->setAccessibleName(tr("Progress"));
    bar->addWidget(m_progress, 1);
    m_stopButton = addButton(u"compareStop"_s, tr("Stop Comparing"), tr("Stop"), [this] {
        if (!m_background.busy())
            return;
        m_background.cancel();
        showIdle();
        m_area->explain(tr("Stopped."), tr("Choose Before and After to start again."));
    });
    return bar;
}

void ComparePage::present(bool sameCase)
{
    if (!sameCase) {
        m_background.cancel();
        showIdle();
        m_others.clear();
        m_before->clear();
        m_after->clear();
        m_view->setComparison(nullptr);
    }
    offerSides();
    if (!shown())
        return m_area->showWaiting();
    // More data of a live cluster does not restart a comparison that is being read.
    if (m_before->currentIndex() >= 0 || m_background.busy())
        return;
    std::vector<int> own;
    for (const Capture* capture : successiveCaptures(*shown()))
        own.push_back(int(std::ranges::find(m_sides, capture, &Side::capture) - m_sides.begin()));
    m_before->setCurrentIndex(own.size() > 1 ? own.front() : -1);
    m_after->setCurrentIndex(own.size() > 1 ? own.back() : 0);
    compare();
}

void ComparePage::offerSides()
{
    m_sides.clear();
    if (shown()) {
        const SnapshotPtr snapshot(shown(), &shown()->snapshot());
        m_sides.push_back({tr("The whole open case"), snapshot});
        for (const Cluster& cluster : snapshot->clusters()) {
            for (const Capture* capture : comparableCaptures(cluster))
                m_sides.push_back({toQString(captureLabel(*snapshot, *capture)), snapshot, capture});
        }
        if (m_sides.size() == 2)
            m_sides.pop_back();
    }
    m_sides.insert(m_sides.end(), m_others.begin(), m_others.end());
    for (QComboBox* box : {m_before, m_after}) {
        const QString chosen = box->currentText();
        box->clear();
        for (const Side& side : m_sides)
            box->addItem(side.title);
        box->setCurrentIndex(box->findText(chosen));
    }
}

void ComparePage::reveal(const Selection& selection)
{
    m_view->reveal(selection.object);
}

void ComparePage::askForInput(bool folder)
{
    auto* dialog = new QFileDialog(this, tr("Choose the capture to compare with"));
    dialog->setObjectName(u"compareDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { read(path.toStdString()); });
    dialog->open();
}

void ComparePage::read(const std::string& path)
{
    showBusy(tr("Reading %1…").arg(toQString(baseName(path))));
    m_background.run([reader = m_reader, path](const Job& job) { return reader(path, job); },
                     [this, path](const Result<SnapshotPtr>& other) {
                         showIdle();
                         if (!other)
                             return m_area->explain(tr("That input cannot be compared."), other.error().translated());
                         m_others.push_back({titleOf(**other, toQString(baseName(path))), *other});
                         offerSides();
                         const bool isLater = shown()->capturedAt()
                             && (*other)->clusters().front().capturedAt() > shown()->capturedAt();
                         (isLater ? m_after : m_before)->setCurrentIndex(int(m_sides.size()) - 1);
                         (isLater ? m_before : m_after)->setCurrentIndex(0);
                         compare();
                     });
}

void ComparePage::compare()
{
    m_background.cancel();
    showIdle();
    if (m_before->currentIndex() < 0 || m_after->currentIndex() < 0
        || m_before->currentIndex() == m_after->currentIndex()) {
        setFocusProxy(m_openButton);
        return m_area->explain(
            tr("Choose a second capture to compare with."),
            tr("“Other Archive” and “Other Folder” read an earlier or later gather without adding it to the case."));
    }
    showBusy(tr("Comparing…"));
    m_background.run(
        [before = m_sides[std::size_t(m_before->currentIndex())],
         after = m_sides[std::size_t(m_after->currentIndex())]](const Job& job) {
            const auto snapshotOf = [&](const Side& side) {
                return side.capture ? snapshotOfCapture(*side.snapshot, *side.capture, job) : side.snapshot;
            };
            const SnapshotPtr earlier = snapshotOf(before);
            const SnapshotPtr later = snapshotOf(after);
            return job.stopped() || earlier->clusters().empty() || later->clusters().empty()
                ? nullptr
                : std::make_shared<const Comparison>(Comparison::of(earlier, later, job));
        },
        [this](const std::shared_ptr<const Comparison>& comparison) {
            showIdle();
            m_view->setComparison(comparison);
            if (!comparison)
                return m_area->explain(tr("One of the two holds no cluster data by itself."));
            const QWidget* focused = window()->focusWidget();
            m_area->showContent();
            setFocusProxy(m_view);
            if (isAncestorOf(focused) && focused != m_before && focused != m_after)
                setFocus();
        });
}

void ComparePage::showBusy(const QString& what)
{
    m_progress->setRange(0, 0);
    m_progress->show();
    m_stopButton->show();
    m_area->explain({}, what);
}

void ComparePage::showIdle()
{
    m_progress->hide();
    m_stopButton->hide();
}

} // namespace gs
