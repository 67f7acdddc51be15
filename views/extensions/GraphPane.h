#pragma once

#include "core/analysis/graph/Graph.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace gs {

class GraphCanvas;
class Table;
class Workspace;

/// A graph with its buttons, the same nodes as a table, and the selected node in full.
class GraphPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GraphPane)

public:
    /// `name` is the canvas's object name, and the start of its companions'.
    GraphPane(Workspace& workspace, const QString& name);

    void setGraph(Graph graph, bool keepPlace);
    GraphCanvas& canvas() const { return *m_canvas; }
    /// The row of buttons. An owner's own controls go at its start.
    QBoxLayout& toolRow() const { return *m_tools; }

private:
    void fillTable();
    void showSelected();

    GraphCanvas* m_canvas;
    Table* m_table;
    QLabel* m_detail;
    QBoxLayout* m_tools;
};

} // namespace gs
