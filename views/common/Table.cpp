#include "views/common/Table.h"

#include "views/common/SafeText.h"
#include "views/common/TableActions.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <numeric>

namespace gs {

namespace {

/// Keeps a right-aligned figure clear of the text in the next column.
void padFigure(QString& text, Qt::Alignment alignment)
{
    if (alignment & Qt::AlignRight)
        text += QString(2, QChar::Nbsp);
}

class PaddedCells final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        padFigure(option->text, option->displayAlignment);
    }
};

class PaddedHeadings final : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        padFigure(option->text, option->textAlignment);
    }
};

} // namespace

class Table::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    std::vector<Column> columns;
    std::vector<std::uint32_t> order; // the caller's row for each of ours
    /// The current row is where Qt put the cursor when the table got the focus: nobody has picked it.
    bool onlyFocused = false;

    void reset(std::size_t count, std::vector<Column> newColumns)
    {
        beginResetModel();
        onlyFocused = false;
        columns = std::move(newColumns);
        order.resize(count);
        arrange();
        endResetModel();
    }

    int positionOf(std::size_t row) const { return int(std::ranges::find(order, row) - order.begin()); }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(order.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        constexpr qsizetype longestShown = 500;
        const Column& column = columns[std::size_t(index.column())];
        const std::size_t row = order[std::size_t(index.row())];
        if (role == Qt::DisplayRole)
            return column.text(row).left(longestShown).replace(u'\n', u' ');
        if (role == Qt::EditRole)
            return column.text(row);
        if (role == Qt::ToolTipRole)
            return plainToolTip(column.text(row));
        if (role == Qt::TextAlignmentRole)
            return int((column.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        if (const auto status = role == Qt::DecorationRole && column.status ? column.status(row) : std::nullopt)
            return Theme::icon(*status);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || std::size_t(section) >= columns.size())
            return {};
        const Column& column = columns[std::size_t(section)];
        if (role == Qt::TextAlignmentRole)
            return int((column.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        return role == Qt::DisplayRole ? column.title : QVariant();
    }

    void sort(int column, Qt::SortOrder direction) override
    {
        Q_EMIT layoutAboutToBeChanged();
        const std::vector<std::uint32_t> old = order;
        m_sortColumn = column;
        m_descending = direction == Qt::DescendingOrder;
        arrange();
        std::vector<int> position(order.size());
        for (std::size_t i = 0; i < order.size(); ++i)
            position[order[i]] = int(i);
        for (const QModelIndex& held : persistentIndexList())
            changePersistentIndex(held, index(position[old[std::size_t(held.row())]], held.column()));
        Q_EMIT layoutChanged();
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::FocusIn && !order.empty()
            && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason) {
            QItemSelectionModel* selection = static_cast<Table*>(watched)->selectionModel();
            if (!selection->currentIndex().isValid()) {
                onlyFocused = true;
                selection->setCurrentIndex(index(0, 0), QItemSelectionModel::NoUpdate);
            }
        }
        return false;
    }

private:
    template <typename Key>
    void arrangeBy(const std::function<Key(std::size_t)>& keyOf)
    {
        std::vector<Key> keys;
        keys.reserve(order.size());
        for (std::size_t row = 0; row < order.size(); ++row)
            keys.push_back(keyOf(row));
        std::ranges::stable_sort(order,
                                 [&](auto a, auto b) { return m_descending ? keys[b] < keys[a] : keys[a] < keys[b]; });
    }

    void arrange()
    {
        std::iota(order.begin(), order.end(), 0);
        if (std::size_t(m_sortColumn) >= columns.size())
            return;
        const Column& column = columns[std::size_t(m_sortColumn)];
        if (column.number)
            arrangeBy(column.number);
        else
            arrangeBy(column.text);
    }

    int m_sortColumn = -1;
    bool m_descending = false;
};

Table::Table(const QString& name, const QString& title, QWidget* parent)
    : QTableView(parent)
    , m_model(new Model(this))
{
    setObjectName(name);
    setAccessibleName(title);
    setHorizontalHeader(new PaddedHeadings(Qt::Horizontal, this));
    horizontalHeader()->setSectionsClickable(true);
    setItemDelegate(new PaddedCells(this));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    addTableActions(*this, *horizontalHeader());
    installEventFilter(m_model);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectionModel()->isSelected(currentIndex()) && std::exchange(m_model->onlyFocused, false) && !m_quiet)
            Q_EMIT rowPicked(*currentRow());
    });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT rowOpened(m_model->order[std::size_t(index.row())]); });
}

void Table::setRows(std::size_t count, std::vector<Column> columns)
{
    const bool sameColumns = std::ranges::equal(columns, m_model->columns, {}, &Column::title, &Column::title);
    std::vector<int> widths;
    for (const Column& column : columns) {
        const int wanted = std::max(column.width * fontMetrics().horizontalAdvance(u'0'),
                                    fontMetrics().horizontalAdvance(column.title) + fontMetrics().height());
        widths.push_back(sameColumns && &column != &columns.back() ? columnWidth(int(widths.size()))
                                                                   : wanted + fontMetrics().height());
    }
    // A figure at the far edge of a wide table is hard to match with its row.
    horizontalHeader()->setStretchLastSection(columns.empty() || !columns.back().number);
    m_model->reset(count, std::move(columns));
    for (std::size_t i = 0; i < widths.size(); ++i)
        setColumnWidth(int(i), widths[i]);
}

void Table::setRowCount(std::size_t count)
{
    setRows(count, m_model->columns);
}

std::size_t Table::rowCount() const
{
    return m_model->order.size();
}

std::optional<std::size_t> Table::currentRow() const
{
    if (!currentIndex().isValid())
        return std::nullopt;
    return m_model->order[std::size_t(currentIndex().row())];
}

void Table::setCurrentRow(std::size_t row, bool notify)
{
    m_quiet = !notify;
    selectionModel()->setCurrentIndex(m_model->index(m_model->positionOf(row), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
    m_quiet = false;
}

TextRows Table::selectedText() const
{
    TextRows rows(1);
    for (const Column& column : m_model->columns)
        rows[0].push_back(column.title.toStdString());
    QModelIndexList selected = selectionModel()->selectedRows();
    std::ranges::sort(selected, {}, &QModelIndex::row);
    for (const QModelIndex& index : selected) {
        rows.emplace_back();
        for (const Column& column : m_model->columns)
            rows.back().push_back(column.text(m_model->order[std::size_t(index.row())]).toStdString());
    }
    return rows;
}

void Table::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (previous.isValid() && current.row() != previous.row())
        m_model->onlyFocused = false;
    if (current.isValid() && current.row() != previous.row() && !m_quiet && !m_model->onlyFocused)
        Q_EMIT rowPicked(m_model->order[std::size_t(current.row())]);
}

void Table::keyPressEvent(QKeyEvent* event)
{
    const auto row = currentRow();
    const bool opens = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (row && m_model->onlyFocused && (opens || event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        setCurrentRow(*row);
        if (!opens)
            return;
    }
    if (row && opens)
        Q_EMIT rowOpened(*row);
    else if (rowCount() > 0 && event->modifiers() == Qt::NoModifier
             && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End))
        setCurrentRow(event->key() == Qt::Key_Home ? m_model->order.front() : m_model->order.back());
    else
        QTableView::keyPressEvent(event);
}

} // namespace gs

#include "moc_Table.cpp"
