#include "views/diff/DiffView.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"
#include "views/common/Theme.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolBar>

namespace gs {

namespace {
/// Texts up to this size are compared in less than a frame.
constexpr std::size_t immediateBytes = std::size_t(64) * 1024;
constexpr qsizetype longestDescription = 4000;
constexpr int rowsAboveChange = 2;
} // namespace

class DiffView::Canvas final : public QAbstractScrollArea {
public:
    using QAbstractScrollArea::QAbstractScrollArea;

    std::unique_ptr<DiffPainter> content;
    DiffPainter::Options options;
    QString whyEmpty;

    void layOut()
    {
        options.width = viewport()->width();
        if (content)
            content->layOut(options);
        const int rows
            = content ? std::max((viewport()->height() - content->headingHeight()) / content->rowHeight(), 1) : 1;
        verticalScrollBar()->setPageStep(rows);
        verticalScrollBar()->setRange(0, content ? std::max(content->rowCount() - rows, 0) : 0);
        viewport()->update();
    }

    void showFirstChange()
    {
        const bool hasChange = content && !content->changeRows().empty();
        const int row = hasChange ? content->changeRows().front() : 0;
        verticalScrollBar()->setValue(row + rowsAboveChange < verticalScrollBar()->pageStep() ? 0
                                                                                              : row - rowsAboveChange);
    }

    void step(bool forward)
    {
        if (!content)
            return;
        const std::vector<int>& rows = content->changeRows();
        const int current = verticalScrollBar()->value() + rowsAboveChange;
        const auto next = forward ? std::ranges::upper_bound(rows, current) : std::ranges::lower_bound(rows, current);
        if (next != (forward ? rows.end() : rows.begin()))
            verticalScrollBar()->setValue((forward ? *next : *std::prev(next)) - rowsAboveChange);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
            verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
        else
            QAbstractScrollArea::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(viewport());
        const Theme theme(palette());
        const QRect area = viewport()->rect();
        if (content) {
            content->paint(painter, theme, area.height(), verticalScrollBar()->value());
        } else {
            const int margin = fontMetrics().height();
            painter.setPen(theme.mutedText());
            painter.drawText(area.adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, whyEmpty);
        }
        if (hasFocus()) {
            painter.setPen(theme.accent());
            painter.drawRect(area.adjusted(0, 0, -1, -1));
        }
    }
};

DiffView::DiffView(QWidget* parent)
    : QWidget(parent)
    , m_canvas(new Canvas(this))
    , m_tools(new QToolBar(this))
    , m_summary(plainLabel())
{
    setObjectName("diff");
    setFocusProxy(m_canvas);
    m_canvas->setAccessibleName(tr("Differences"));
    m_canvas->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Lines wrap at the width, so a bar that came and went would change the number of rows that decides about it.
    m_canvas->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_summary->setWordWrap(false);

    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, const auto& trigger) {
        QAction* action = m_canvas->addAction(text, keys);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, trigger);
        m_tools->addAction(action);
        return action;
    };
    m_unified = add("diffUnified", tr("Unified"), Qt::Key_U, [this] { arrange(); });
    m_allLines = add("diffAllLines", tr("All Lines"), Qt::Key_A, [this] { arrange(); });
    m_unified->setCheckable(true);
    m_allLines->setCheckable(true);
    add("diffPrevious", tr("Previous Change"), Qt::Key_P, [this] {
        m_canvas->step(false);
    })->setIconText(QStringLiteral("↑"));
    add("diffNext", tr("Next Change"), Qt::Key_N, [this] { m_canvas->step(true); })->setIconText(QStringLiteral("↓"));
    add("diffCopy", tr("Copy"), QKeySequence::Copy, [this] { QApplication::clipboard()->setText(unifiedText()); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_tools, 1);
    bar->addWidget(m_summary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_canvas, 1);
}

void DiffView::setTexts(DiffTitles titles, std::string before, std::string after)
{
    m_background.cancel();
    if (before.size() + after.size() <= immediateBytes)
        return present(std::move(titles), diffLines(before, after));
    m_background.run(
        [before = std::move(before), after = std::move(after)](const Job&) { return diffLines(before, after); },
        [this, titles = std::move(titles)](LineDiff diff) { present(titles, std::move(diff)); });
}

void DiffView::present(DiffTitles titles, LineDiff diff)
{
    m_summary->setText(diff.same() ? tr("No differences") : tr("−%1 +%2").arg(diff.removed).arg(diff.added));
    m_canvas->content = std::make_unique<DiffPainter>(std::move(titles), std::move(diff));
    m_canvas->setAccessibleDescription(unifiedText().left(longestDescription));
    arrange();
}

void DiffView::clear(const QString& why)
{
    m_background.cancel();
    m_summary->clear();
    m_canvas->content.reset();
    m_canvas->whyEmpty = why;
    m_canvas->setAccessibleDescription(why);
    arrange();
}

void DiffView::arrange()
{
    m_canvas->options = {
        .mode = mode(), .allLines = m_allLines->isChecked() || (m_canvas->content && m_canvas->content->diff().same())};
    m_canvas->layOut();
    m_canvas->showFirstChange();
}

DiffMode DiffView::mode() const
{
    return m_unified->isChecked() ? DiffMode::Unified : DiffMode::SideBySide;
}

void DiffView::setMode(DiffMode mode)
{
    m_unified->setChecked(mode == DiffMode::Unified);
    arrange();
}

void DiffView::addTool(QAction* action)
{
    m_tools->addAction(action);
    m_canvas->addAction(action);
}

QString DiffView::unifiedText() const
{
    const DiffPainter* content = m_canvas->content.get();
    return content ? toQString(content->diff().unified(content->titles())) : QString();
}

} // namespace gs
