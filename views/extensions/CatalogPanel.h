#pragma once

#include "core/analysis/graph/Graphs.h"
#include "views/common/Background.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace gs {

class GraphPane;
class Workspace;

/// A package's upgrade graph with the path to the wanted version. The user can ask for any other path.
class CatalogPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CatalogPanel)

public:
    explicit CatalogPanel(Workspace& workspace);

    /// `cluster` owns `package` and the plan in `marks`.
    void showPackage(std::shared_ptr<const Cluster> cluster, const CatalogPackage& package, const CatalogMarks& marks,
                     bool keepPlace);
    void clear();

private:
    void refresh(bool keepPlace);

    QComboBox* m_channel;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLabel* m_answer;
    GraphPane* m_pane;
    std::shared_ptr<const Cluster> m_cluster;
    const CatalogPackage* m_package = nullptr;
    CatalogMarks m_marks;
    bool m_edited = false;
    Background m_background;
};

} // namespace gs
