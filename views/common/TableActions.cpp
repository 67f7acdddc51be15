#include "views/common/TableActions.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/base/TextTable.h"
#include "views/common/SafeText.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>

namespace gs {

namespace {

/// The columns that are shown and have a heading.
std::vector<std::pair<int, QString>> headingsOf(const QHeaderView& header)
{
    std::vector<std::pair<int, QString>> headings;
    for (int column = 0; column < header.count(); ++column) {
        const QString title = header.model()->headerData(column, Qt::Horizontal).toString();
        if (!header.isSectionHidden(column) && !title.isEmpty())
            headings.emplace_back(column, title);
    }
    return headings;
}

std::vector<int> placeInTree(QModelIndex index)
{
    std::vector<int> rows;
    for (; index.isValid(); index = index.parent())
        rows.insert(rows.begin(), index.row());
    return rows;
}

TextRows rowsToCopy(const QAbstractItemView& view, const QHeaderView& header)
{
    const QAbstractItemModel& model = *view.model();
    QItemSelection ranges = view.selectionModel()->selection();
    if (ranges.isEmpty())
        ranges.select(model.index(0, 0), model.index(model.rowCount() - 1, 0));
    std::map<std::vector<int>, QModelIndex> chosen;
    for (const QItemSelectionRange& range : ranges) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const QModelIndex index = model.index(row, 0, range.parent());
            chosen[placeInTree(index)] = index;
        }
    }
    const auto headings = headingsOf(header);
    TextRows rows(1);
    for (const auto& [column, title] : headings)
        rows[0].push_back(title.toStdString());
    for (const auto& [place, index] : chosen) {
        rows.emplace_back();
        for (const auto& [column, title] : headings)
            rows.back().push_back(index.siblingAtColumn(column).data(Qt::EditRole).toString().toStdString());
    }
    return rows;
}

void offerSorting(QMenu& menu, QHeaderView& header)
{
    menu.clear();
    for (const auto& [section, title] : headingsOf(header)) {
        QAction* action = menu.addAction(withoutMnemonics(title), &header, [&header, column = section] {
            const bool reverse
                = header.sortIndicatorSection() == column && header.sortIndicatorOrder() == Qt::AscendingOrder;
            header.setSortIndicator(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        action->setCheckable(true);
        action->setChecked(header.sortIndicatorSection() == section);
    }
}

} // namespace

void addTableActions(QAbstractItemView& view, QHeaderView& header)
{
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto addCopy = [&](const Message& text, const QKeySequence& keys, std::string (*format)(const TextRows&)) {
        QAction* action = view.addAction(text.translated(), keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, &view, [&view, &header, format] {
            QApplication::clipboard()->setText(toQString(format(rowsToCopy(view, header))));
        });
    };
    addCopy(Message::tr("Copy as Text"), QKeySequence::Copy, alignedTable);
    addCopy(Message::tr("Copy as Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, markdownTable);

    auto* sorting = new QMenu(Message::tr("Sort By").translated(), &view);
    QObject::connect(sorting, &QMenu::aboutToShow, &header, [sorting, &header] { offerSorting(*sorting, header); });
    view.addAction(sorting->menuAction());
}

} // namespace gs
