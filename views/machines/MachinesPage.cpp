#include "views/machines/MachinesPage.h"

#include "core/analysis/sync/AttemptWords.h"
#include "core/base/Text.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

Status statusOfPhase(std::string_view phase)
{
    return phase == "Running" ? Status::Healthy
        : phase == "Failed"   ? Status::Failing
        : phase.empty()       ? Status::Unknown
                              : Status::Info;
}

Status statusOf(CycleOutcome outcome)
{
    return outcome == CycleOutcome::Done  ? Status::Healthy
        : outcome == CycleOutcome::Failed ? Status::Failing
                                          : Status::Info;
}

} // namespace

MachinesPage::MachinesPage(Workspace& workspace)
    : Page(workspace)
    , m_machines(new Table(u"machines"_s, tr("Machines")))
    , m_heading(headingLabel({}, 1.05))
    , m_cycles(new Table(u"machineCycles"_s, tr("Reconcile cycles")))
    , m_cycleArea(new EmptyState(m_cycles))
{
    auto* lower = new QWidget;
    auto* column = new QVBoxLayout(lower);
    column->setContentsMargins(0, fontMetrics().height() / 2, 0, 0);
    column->addWidget(m_heading);
    column->addWidget(m_cycleArea, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_machines);
    splitter->addWidget(lower);
    splitter->setSizes({1000, 1700});
    m_area = new EmptyState(splitter);
    (new QVBoxLayout(this))->addWidget(m_area);
    setFocusProxy(m_machines);

    connect(m_machines, &Table::rowPicked, this, &MachinesPage::presentCycles);
    connect(m_machines, &Table::rowOpened, this, [this](std::size_t row) {
        if (const Object* machine = m_data->machines[row].object)
            this->workspace().go(PageId::Objects, Selection{toQString(machine->ref().display()), machine->ref()});
    });
    connect(m_cycles, &Table::rowPicked, this, &MachinesPage::selectCycle);
    connect(m_cycles, &Table::rowOpened, this, [this](std::size_t row) {
        selectCycle(row);
        this->workspace().go(PageId::Logs);
    });
}

Page::Preparation MachinesPage::preparation() const
{
    return [](const Cluster& cluster) { cluster.derived<MachineOverview>(); };
}

void MachinesPage::present(bool sameCase)
{
    m_machines->setRowCount(0);
    m_cycles->setRowCount(0);
    m_data = shown() ? &shown()->derived<MachineOverview>() : nullptr;
    if (!m_data)
        return m_area->showWaiting();
    const auto& machines = m_data->machines;
    if (machines.empty())
        return m_area->explain(tr("This case has no Machines and no reconcile cycles."), tr("To collect them:"),
                               toQString(collectMachineLog));
    m_area->showContent();
    m_machines->setRows(
        machines.size(),
        {{tr("Machine"), 50,
          [&machines](std::size_t row) {
              return machines[row].name.empty() ? tr("(not named in the log)") : toQString(machines[row].name);
          }},
         {tr("Phase"),
          15,
          [&machines](std::size_t row) {
              return machines[row].phase.empty() ? tr("unknown") : toQString(machines[row].phase);
          },
          {},
          [&machines](std::size_t row) { return statusOfPhase(machines[row].phase); }},
         {tr("Cycles"), 8, [&machines](std::size_t row) { return QString::number(machines[row].cycles.size()); },
          [&machines](std::size_t row) { return double(machines[row].cycles.size()); }},
         {tr("Failed"), 8, [&machines](std::size_t row) { return QString::number(machines[row].failedCycles); },
          [&machines](std::size_t row) { return double(machines[row].failedCycles); }},
         {tr("Node"), 30, [&machines](std::size_t row) { return toQString(machines[row].node); }}});
    const auto kept = sameCase ? std::ranges::find(machines, m_machineName, &MachineSummary::name) : machines.end();
    const auto inTrouble = std::ranges::max_element(machines, {}, [](const MachineSummary& machine) {
        return std::pair(machine.phase == "Failed", !machine.phase.empty() && machine.phase != "Running");
    });
    const auto row = std::size_t((kept == machines.end() ? inTrouble : kept) - machines.begin());
    m_machines->setCurrentRow(row, false);
    presentCycles(row);
}

void MachinesPage::presentCycles(std::size_t machine)
{
    m_machine = &m_data->machines[machine];
    m_machineName = m_machine->name;
    m_heading->setText(m_machineName.empty() ? tr("Reconcile cycles")
                                             : tr("Reconcile cycles of %1").arg(toQString(m_machineName)));
    const auto& cycles = m_machine->cycles;
    const auto& log = shown()->derived<MachineCycles>();
    m_cycles->setRows(
        cycles.size(),
        {{tr("Start (UTC)"), 23,
          [&cycles, &log](std::size_t row) {
              return toQString(formatLogTime(cycles[row]->range.begin, log.yearKnown, 3));
          }},
         {tr("Took"), 10, [&cycles](std::size_t row) { return toQString(formatDuration(cycles[row]->range.length())); },
          [&cycles](std::size_t row) { return toSeconds(cycles[row]->range.length()); }},
         {tr("Action"), 13, [&cycles](std::size_t row) { return actionInWords(cycles[row]->action).translated(); }},
         {tr("Outcome"),
          13,
          [&cycles](std::size_t row) { return outcomeInWords(cycles[row]->outcome).translated(); },
          {},
          [&cycles](std::size_t row) { return statusOf(cycles[row]->outcome); }},
         {tr("Controller's lines"),
          17,
          [&cycles](std::size_t row) { return cycles[row]->controllerLogged ? tr("Logged") : tr("Missing"); },
          {},
          [&cycles](std::size_t row) {
              return cycles[row]->controllerLogged ? std::nullopt : std::optional(Status::Warning);
          }},
         {tr("Note"), 30, [&cycles](std::size_t row) { return toQString(cycles[row]->note); }}});
    if (!cycles.empty())
        m_cycleArea->showContent();
    else if (log.logs.empty())
        m_cycleArea->explain(tr("The machine controller's log was not collected."), tr("To collect it:"),
                             toQString(collectMachineLog));
    else
        m_cycleArea->explain(tr("The log holds no cycle of this Machine."));
}

void MachinesPage::selectCycle(std::size_t row)
{
    const ReconcileCycle& cycle = *m_machine->cycles[row];
    workspace().select(
        {tr("%1: %2").arg(actionInWords(cycle.action).translated(), outcomeInWords(cycle.outcome).translated()),
         m_machine->object ? m_machine->object->ref() : ObjectRef(),
         {},
         {{cycle.first, Message::tr("First line")}, {cycle.last, Message::tr("Last line")}},
         cycle.range});
}

void MachinesPage::reveal(const Selection& selection)
{
    const auto& machines = m_data->machines;
    const auto found = std::ranges::find(machines, selection.object.name, &MachineSummary::name);
    if (found != machines.end() && &*found != m_machine && !selection.object.name.empty())
        m_machines->setCurrentRow(std::size_t(found - machines.begin()));
}

} // namespace gs
