#pragma once

#include "core/analysis/machines/MachineOverview.h"
#include "views/common/Page.h"

#include <QCoreApplication>

class QLabel;

namespace gs {

class EmptyState;
class Table;

/// Each Machine, and the reconcile cycles that the machine controller logged for it.
class MachinesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(gs::MachinesPage)

public:
    explicit MachinesPage(Workspace& workspace);

private:
    Preparation preparation() const override;
    void present(bool sameCase) override;
    void reveal(const Selection& selection) override;
    void presentCycles(std::size_t machine);
    void selectCycle(std::size_t row);

    const MachineOverview* m_data = nullptr;
    std::string m_machineName;
    const MachineSummary* m_machine = nullptr;
    Table* m_machines;
    QLabel* m_heading;
    Table* m_cycles;
    EmptyState* m_cycleArea;
    EmptyState* m_area = nullptr;
};

} // namespace gs
