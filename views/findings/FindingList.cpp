#include "views/findings/FindingList.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <cmath>

namespace gs {

namespace {

enum Role : std::uint16_t { KeyRole = Qt::UserRole, StatusRole, SubtitleRole };

constexpr int mostTitleLines = 5;

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(QListView* view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        const int width = m_view->viewport()->width();
        if (isHeading(index))
            return {width, line * 2};
        const QRect room(0, 0, textRect({0, 0, width, 0}, line).width(), line * mostTitleLines);
        return {width, std::min(titleHeight(option, index, room), room.height()) + 2 * line};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(m_view->palette()); // the option has the disabled colours for a heading
        const int line = option.fontMetrics.height();
        painter->save();
        if (isHeading(index)) {
            QFont font = option.font;
            font.setBold(true);
            painter->setFont(font);
            painter->setPen(theme.mutedText());
            painter->drawText(option.rect.adjusted(line / 2, 0, 0, -line / 4), Qt::AlignBottom,
                              index.data().toString());
        } else {
            paintEntry(*painter, theme, option, index);
        }
        painter->restore();
    }

private:
    static bool isHeading(const QModelIndex& index) { return !index.data(KeyRole).isValid(); }
    static QRect textRect(const QRect& entry, int line)
    {
        return entry.adjusted(2 * line, line / 2, -line / 2, -line / 2);
    }

    static QTextOption wrapping()
    {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    static int titleHeight(const QStyleOptionViewItem& option, const QModelIndex& index, const QRect& room)
    {
        QTextLayout layout(index.data().toString(), option.font);
        layout.setTextOption(wrapping());
        layout.beginLayout();
        qreal height = 0;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(room.width());
            height += std::ceil(line.height());
        }
        return int(height);
    }

    static void paintEntry(QPainter& painter, const Theme& theme, const QStyleOptionViewItem& option,
                           const QModelIndex& index)
    {
        const int line = option.fontMetrics.height();
        if (option.state & QStyle::State_Selected) {
            painter.fillRect(option.rect, Theme::blend(theme.accent(), theme.background(), 0.16));
            painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accent());
        }
        if (option.state & QStyle::State_HasFocus) {
            painter.setPen(theme.accent());
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        const QRect text = textRect(option.rect, line);
        theme.drawMark(painter, QRectF(option.rect.left() + line * 0.6, text.top(), line, line),
                       Status(index.data(StatusRole).toInt()));
        painter.setPen(theme.text());
        painter.drawText(text.adjusted(0, 0, 0, -line + 1), index.data().toString(), wrapping());
        painter.setPen(theme.mutedText());
        painter.drawText(
            text.adjusted(0, 0, 0, 2), Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data(SubtitleRole).toString(), Qt::ElideRight, text.width()));
    }

    QListView* m_view;
};

} // namespace

FindingList::FindingList(QWidget* parent)
    : QListWidget(parent)
{
    setItemDelegate(new EntryDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
}

void FindingList::addHeading(const QString& text)
{
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
}

void FindingList::addEntry(const std::string& key, Status status, const QString& title, const QString& subtitle)
{
    auto* item = new QListWidgetItem(title, this);
    item->setData(KeyRole, toQString(key));
    item->setData(StatusRole, int(status));
    item->setData(SubtitleRole, subtitle);
    item->setData(Qt::AccessibleDescriptionRole, subtitle);
    item->setToolTip(plainToolTip(title + u'\n' + subtitle));
}

std::string FindingList::currentKey() const
{
    return currentItem() ? currentItem()->data(KeyRole).toString().toStdString() : std::string();
}

bool FindingList::setCurrentKey(const std::string& key)
{
    for (int row = 0; row < count() && !key.empty(); ++row) {
        if (item(row)->data(KeyRole).toString() == toQString(key)) {
            setCurrentRow(row);
            return true;
        }
    }
    return false;
}

} // namespace gs
