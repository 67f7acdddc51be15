#pragma once

#include "core/model/Snapshot.h"
#include "views/common/Background.h"

#include <QCoreApplication>
#include <QSplitter>

namespace gs {

class DiffView;
class Table;

/// Every sighting of an object, and what changed with each.
class VersionsPanel : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(gs::VersionsPanel)

public:
    VersionsPanel();

    /// `object` may be null.
    void setObject(std::shared_ptr<const Cluster> cluster, const Object* object);

private:
    void compare(std::size_t row);

    std::shared_ptr<const Cluster> m_cluster;
    const Object* m_object = nullptr;
    Table* m_table;
    DiffView* m_diff;
    Background m_background;
};

} // namespace gs
