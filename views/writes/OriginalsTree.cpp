#include "views/writes/OriginalsTree.h"

#include "core/analysis/writes/WriteFigures.h"
#include "core/base/Text.h"
#include "views/common/TableActions.h"

#include <QHeaderView>

namespace gs {

namespace {

enum Column : std::uint8_t { Name, Stamps, Copies, Requests, Stored, TimestampOnly, Meaningful, Conflicts, Spare };
constexpr std::string_view unknown = "–";

} // namespace

class OriginalsTree::Item final : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    const ObjectWrites* object = nullptr;

    void setFigure(Column column, std::optional<std::int64_t> figure)
    {
        m_figures[column] = figure;
        setText(column, figure ? QString::number(*figure) : toQString(unknown));
        setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        const auto column = std::size_t(treeWidget()->sortColumn());
        if (column < Copies || column >= Spare)
            return QTreeWidgetItem::operator<(other);
        return m_figures[column] < static_cast<const Item&>(other).m_figures[column];
    }

private:
    std::array<std::optional<std::int64_t>, Spare> m_figures;
};

OriginalsTree::OriginalsTree()
{
    setObjectName("writeObjects");
    setAccessibleName(tr("Objects and their writes"));
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setHeaderLabels({tr("Object"), tr("Copy's lastUpdateTime"), tr("Copies"), tr("Requests"), tr("Stored"),
                     tr("Timestamp only"), tr("Meaningful"), tr("Conflicts"), QString()});
    setColumnWidth(Name, fontMetrics().horizontalAdvance(u'0') * 46);
    setColumnWidth(Stamps, fontMetrics().horizontalAdvance(u'0') * 24);
    for (int column = Copies; column < Spare; ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        setColumnWidth(column,
                       fontMetrics().horizontalAdvance(headerItem()->text(column)) + fontMetrics().height() * 3 / 2);
    }
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    addTableActions(*this, *header());
}

OriginalsTree::Item* OriginalsTree::addItem(QTreeWidgetItem* parent, const KindWrites& kind, const ObjectWrites& object,
                                            const QString& name, const WriteCounts& counts)
{
    auto* item = new Item(parent);
    m_items[&object] = item;
    item->object = &object;
    item->setText(Name, name);
    const WriteFigures figures(counts, kind.sources);
    item->setFigure(Requests, figures.requests);
    item->setFigure(Stored, figures.storedAtLeast);
    item->setText(Stored, toQString(figures.storedText(unknown)));
    item->setFigure(TimestampOnly, figures.timestampOnly);
    item->setFigure(Meaningful, figures.meaningful);
    item->setFigure(Conflicts, figures.conflicts);
    return item;
}

void OriginalsTree::setKind(const KindWrites* kind)
{
    const QSignalBlocker quiet(this);
    setSortingEnabled(false);
    clear();
    m_items.clear();
    if (!kind)
        return;
    const bool isCsv = !kind->families.empty();
    setRootIsDecorated(isCsv);
    setColumnHidden(Copies, !isCsv);
    setColumnHidden(Stamps, !isCsv);
    for (int column = Requests; column < Spare; ++column)
        setColumnHidden(column, !WriteFigures(kind->counts, kind->sources).storedAtLeast);
    // Items are added to a detached root, which spares the view an update for each.
    QTreeWidgetItem root;
    for (const CsvFamily& family : kind->families) {
        const ObjectWrites& head = family.original ? *family.original : *family.copies.front();
        Item* top = addItem(&root, *kind, head, toQString(family.ref.qualifiedName()), family.counts);
        top->setFigure(Copies, std::ssize(family.copies));
        top->setText(Stamps,
                     family.original ? copyStampsInWords(family.copies).translated() : tr("original not in the input"));
        for (const ObjectWrites* copy : family.copies) {
            addItem(top, *kind, *copy, tr("copy in %1").arg(toQString(copy->ref.ns)), copy->counts)
                ->setText(Stamps, copyStampInWords(copy->stamp).translated());
        }
    }
    if (!isCsv) {
        for (const ObjectWrites* object : kind->mostWrittenFirst())
            addItem(&root, *kind, *object, toQString(object->ref.qualifiedName()), object->counts);
    }
    addTopLevelItems(root.takeChildren());
    setSortingEnabled(true);
}

const ObjectWrites* OriginalsTree::currentObject() const
{
    return currentItem() ? static_cast<const Item*>(currentItem())->object : nullptr;
}

void OriginalsTree::setCurrentObject(const ObjectWrites& object)
{
    const QSignalBlocker quiet(this);
    setCurrentItem(m_items.at(&object));
    scrollToItem(currentItem());
}

} // namespace gs
