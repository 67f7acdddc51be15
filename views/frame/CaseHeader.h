#pragma once

#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace gs {

struct ClusterSummary;

/// Names the case: version, update state, platform, capture time and cluster ID. With several clusters it picks one.
class CaseHeader : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::CaseHeader)

public:
    explicit CaseHeader(Workspace& workspace);

    /// Shows what is known of a case that is still being read.
    void preview(const ClusterSummary& summary);
    /// Shows the workspace's case again.
    void follow();
    void addButton(QAction* action);

private:
    void describe(const ClusterSummary& summary, const QStringList& remarks);

    Workspace& m_workspace;
    QHBoxLayout* m_buttons;
    QLabel* m_title;
    QLabel* m_details;
    QComboBox* m_clusters;
};

} // namespace gs
