#pragma once

#include "views/common/Page.h"

#include <QCoreApplication>

class QLabel;
class QTabWidget;

namespace gs {

class EmptyState;
class Table;

/// What the case holds, what it lacks, what could not be read, and where it all came from.
class CoveragePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::CoveragePage)

public:
    explicit CoveragePage(Workspace& workspace);

private:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void presentTopics();
    void presentProblems();
    void presentSources();

    QLabel* m_summary;
    Table* m_topics;
    Table* m_problemTable;
    EmptyState* m_problemArea;
    Table* m_sources;
    QTabWidget* m_tabs;
    std::vector<Problem> m_problems;
};

} // namespace gs
