#include "views/findings/ChainStrip.h"

#include "core/base/Text.h"
#include "core/model/RefWords.h"
#include "views/common/SafeText.h"
#include "views/common/Theme.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace gs {

namespace {

QString nameOf(const StoryStep& step)
{
    return step.ref.name.empty() ? refInWords(step.ref).translated() : toQString(step.ref.name);
}

} // namespace

ChainStrip::ChainStrip(QWidget* parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Cause chain"));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChainStrip::setStory(const Story* story)
{
    m_story = story;
    m_current = story ? story->steps.size() - 1 : 0;
    QStringList steps;
    for (std::size_t i = 0; story && i < story->steps.size(); ++i)
        steps << story->steps[i].link.translated() << refInWords(story->steps[i].ref).translated();
    setAccessibleDescription(steps.join(u' ').trimmed());
    setVisible(story && story->steps.size() > 1);
    updateGeometry();
    update();
}

QString ChainStrip::captionOf(std::size_t step) const
{
    const StoryStep& shown = m_story->steps[step];
    const QString kind = shown.ref.empty() ? tr("Message") : toQString(shown.ref.kind);
    if (step + 1 == m_story->steps.size() && !shown.findings.empty())
        return tr("%1 · cause").arg(kind);
    return !shown.missing() ? kind : tr("%1 · not in the data").arg(kind);
}

/// Boxes shrink towards the width of their captions before the chain breaks into rows.
std::vector<QRect> ChainStrip::boxes(int width) const
{
    const int line = fontMetrics().height();
    const int gap = line * 5 / 4;
    const int margins = line * 9 / 4;
    const std::size_t count = m_story ? m_story->steps.size() : 0;
    std::vector<QRect> all;
    for (int longest = 18 * line; longest >= 5 * line; longest -= line / 2 + 1) {
        all.clear();
        QPoint at(0, 1);
        for (std::size_t i = 0; i < count; ++i) {
            const int name = std::min(fontMetrics().horizontalAdvance(nameOf(m_story->steps[i])), longest);
            const QSize size(std::max(name, fontMetrics().horizontalAdvance(captionOf(i))) + margins, line * 11 / 4);
            if (i > 0 && at.x() + size.width() > width)
                at = {gap, at.y() + size.height() + line / 2};
            all.emplace_back(at, size);
            at.rx() += size.width() + gap;
        }
        if (all.empty() || all.back().top() == all.front().top())
            break;
    }
    return all;
}

QRect ChainStrip::boxOf(std::size_t step) const
{
    return boxes(width()).at(step);
}

int ChainStrip::heightForWidth(int width) const
{
    const auto all = boxes(width);
    return all.empty() ? 0 : all.back().bottom() + 3;
}

void ChainStrip::paintStep(QPainter& painter, std::size_t step, const QRect& box) const
{
    const Theme theme(palette());
    const StoryStep& shown = m_story->steps[step];
    const int line = fontMetrics().height();
    const bool isLast = step + 1 == m_story->steps.size();
    const auto severity = shown.severity();
    const Status status = severity ? statusOf(*severity) : shown.collected ? Status::Neutral : Status::Unknown;
    const Status overall = statusOf(m_story->finding->severity);

    QPen border(isLast ? theme.mark(overall) : Theme::blend(theme.text(), theme.background(), 0.3), isLast ? 2 : 1);
    border.setStyle(shown.collected ? Qt::SolidLine : Qt::DashLine);
    if (hasFocus() && step == m_current)
        border = QPen(theme.accent(), 2.5);
    painter.setPen(border);
    painter.setBrush(isLast ? theme.tint(overall, 0.14) : theme.background());
    painter.drawRoundedRect(QRectF(box).adjusted(1.5, 0.5, -0.5, -0.5), 5, 5);
    theme.drawMark(painter, QRectF(box.left() + line * 0.45, box.center().y() - line * 0.45, line, line), status);

    const QRect text = box.adjusted(line * 7 / 4, line * 3 / 8, -line / 4, -line * 3 / 8);
    painter.setPen(theme.mutedText());
    painter.drawText(text, Qt::AlignTop, captionOf(step));
    painter.setPen(theme.text());
    painter.drawText(text, Qt::AlignBottom, fontMetrics().elidedText(nameOf(shown), Qt::ElideMiddle, text.width()));

    if (step > 0) {
        const QPointF tip(box.left() - 2, box.center().y() + 0.5);
        const qreal barb = line / 4.0;
        painter.setPen(QPen(theme.mutedText(), 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{
            {tip - QPointF(line * 0.85, 0), tip}, {tip - QPointF(barb, barb), tip}, {tip - QPointF(barb, -barb), tip}});
    }
}

void ChainStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto all = boxes(width());
    for (std::size_t i = 0; i < all.size(); ++i)
        paintStep(painter, i, all[i]);
}

std::optional<std::size_t> ChainStrip::stepAt(QPoint position) const
{
    const auto all = boxes(width());
    const auto found = std::ranges::find_if(all, [&](const QRect& box) { return box.contains(position); });
    return found == all.end() ? std::nullopt : std::optional(std::size_t(found - all.begin()));
}

void ChainStrip::pick(std::size_t step)
{
    m_current = step;
    update();
    Q_EMIT stepPicked(step);
}

bool ChainStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto step = stepAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       step ? plainToolTip(refInWords(m_story->steps[*step].ref).translated()) : QString(), this);
    return true;
}

void ChainStrip::keyPressEvent(QKeyEvent* event)
{
    if (m_story && event->key() == Qt::Key_Left)
        pick(m_current - (m_current > 0));
    else if (m_story && event->key() == Qt::Key_Right)
        pick(std::min(m_current + 1, m_story->steps.size() - 1));
    else if (m_story && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT stepOpened(m_current);
    else
        QWidget::keyPressEvent(event);
}

void ChainStrip::mousePressEvent(QMouseEvent* event)
{
    if (const auto step = stepAt(event->pos()))
        pick(*step);
}

void ChainStrip::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto step = stepAt(event->pos()))
        Q_EMIT stepOpened(*step);
}

} // namespace gs

#include "moc_ChainStrip.cpp"
