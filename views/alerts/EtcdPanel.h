#pragma once

#include "core/analysis/monitoring/EtcdStatus.h"
#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace gs {

class EmptyState;
class Table;

/// The members of etcd with their role, health, size and alarms, and what fills the database.
class EtcdPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::EtcdPanel)

public:
    explicit EtcdPanel(Workspace& workspace);

    /// `etcd` may be null, and must stay valid until the next call.
    void setStatus(const EtcdStatus* etcd);

private:
    void presentMembers();

    const EtcdStatus* m_etcd = nullptr;
    QLabel* m_summary;
    Table* m_members;
    Table* m_counts;
    EmptyState* m_area = nullptr;
};

} // namespace gs
