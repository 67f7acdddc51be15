#pragma once

#include "core/query/compare/Comparison.h"
#include "views/common/Background.h"
#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace gs {

class DiffView;
class EmptyState;
class FilterField;
class Table;

/// The objects and findings in which two captures differ. The captures need not be the open case, so their evidence is
/// quoted here rather than shared.
class ComparisonView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::ComparisonView)

public:
    explicit ComparisonView(Workspace& workspace);

    /// May be null.
    void setComparison(std::shared_ptr<const Comparison> comparison);
    void reveal(const ObjectRef& ref);
    void startFiltering();
    void switchTab();

private:
    QWidget* buildObjectsTab();
    void listObjects();
    void showObject(std::size_t row);
    void listFindings();
    void showFinding(std::size_t row);
    void openFinding(std::size_t row);

    Workspace& m_workspace;
    std::shared_ptr<const Comparison> m_comparison;
    std::vector<const ObjectDifference*> m_rows;
    ObjectRef m_current;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    Table* m_objects;
    FilterField* m_words;
    QCheckBox* m_routine;
    QCheckBox* m_notCompared;
    DiffView* m_diff;
    EmptyState* m_objectArea = nullptr;
    Table* m_findings;
    QPlainTextEdit* m_finding;
    EmptyState* m_findingArea = nullptr;
    Background m_diffing;
    Background m_quoting;
};

} // namespace gs
