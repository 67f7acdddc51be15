#pragma once

#include "core/analysis/writes/WriteHistory.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace gs {

/// Original CSVs with their copies under them, or the written objects of another kind, with the figures of each.
class OriginalsTree : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(OriginalsTree)

public:
    OriginalsTree();

    /// `kind` may be null, and must stay valid until the next call.
    void setKind(const KindWrites* kind);
    /// For an original that the input does not hold, its first copy.
    const ObjectWrites* currentObject() const;
    void setCurrentObject(const ObjectWrites& object);

private:
    class Item;

    Item* addItem(QTreeWidgetItem* parent, const KindWrites& kind, const ObjectWrites& object, const QString& name,
                  const WriteCounts& counts);

    std::map<const ObjectWrites*, Item*> m_items;
};

} // namespace gs
