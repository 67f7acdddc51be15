#include "views/alerts/EtcdPanel.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"

#include <QBoxLayout>
#include <QLabel>

namespace gs {

using namespace Qt::StringLiterals;

EtcdPanel::EtcdPanel(Workspace& workspace)
    : m_summary(plainLabel())
    , m_members(new Table(u"etcdMembers"_s, tr("Members of etcd")))
    , m_counts(new Table(u"etcdCounts"_s, tr("Objects in etcd")))
{
    m_summary->setObjectName(u"etcdSummary"_s);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(m_summary);
    column->addWidget(m_members, 2);
    column->addWidget(m_counts, 3);
    m_area = new EmptyState(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_area);
    setFocusProxy(m_members);

    const auto selectionOf = [this](std::size_t row) {
        const EtcdMember& member = m_etcd->members[row];
        // A member is named after its node, and so is its static pod.
        return Selection{tr("etcd member %1").arg(toQString(member.name.empty() ? member.id : member.name)),
                         member.name.empty() ? ObjectRef()
                                             : ObjectRef::of(kinds::Pod, "openshift-etcd", "etcd-" + member.name),
                         {},
                         member.evidence};
    };
    connect(m_members, &Table::rowPicked, this,
            [&workspace, selectionOf](std::size_t row) { workspace.select(selectionOf(row)); });
    connect(m_members, &Table::clicked, this,
            [this, &workspace, selectionOf] { workspace.select(selectionOf(*m_members->currentRow())); });
    connect(m_members, &Table::rowOpened, this, [&workspace, selectionOf](std::size_t row) {
        if (Selection selection = selectionOf(row); !selection.object.empty())
            workspace.go(PageId::Objects, std::move(selection));
    });
}

void EtcdPanel::setStatus(const EtcdStatus* etcd)
{
    m_members->setRowCount(0);
    m_counts->setRowCount(0);
    m_etcd = etcd;
    if (!etcd)
        return m_area->showWaiting();
    if (etcd->coverage != Coverage::Collected)
        return m_area->explain(etcd->coverage == Coverage::Damaged ? tr("The files of etcd_info/ are empty or damaged.")
                                                                   : tr("The status of etcd was not collected."),
                               tr("A must-gather collects it while an etcd pod is running:"), u"oc adm must-gather"_s);
    m_area->showContent();
    m_summary->setText(etcd->summary().translated());
    presentMembers();
    const auto& counts = etcd->objectCounts;
    m_counts->setVisible(!counts.empty());
    m_counts->setRows(
        counts.size(),
        {{tr("Resource"), 40, [&counts](std::size_t row) { return toQString(counts[row].first); }},
         {tr("Keys in etcd"), 12, [&counts](std::size_t row) { return QString::number(counts[row].second); },
          [&counts](std::size_t row) { return double(counts[row].second); }}});
}

void EtcdPanel::presentMembers()
{
    const auto& all = m_etcd->members;
    const auto role = [&all](std::size_t row) {
        const EtcdMember& member = all[row];
        return member.isLearner ? tr("Learner")
            : !member.isLeader  ? tr("unknown")
            : *member.isLeader  ? tr("Leader")
                                : tr("Follower");
    };
    const auto health = [&all](std::size_t row) {
        const EtcdMember& member = all[row];
        return !member.alarms.empty() ? toQString(join(member.alarms, ", "))
            : !member.healthy         ? tr("unknown")
            : *member.healthy         ? tr("Healthy")
                                      : tr("Unhealthy");
    };
    const auto mark = [&all](std::size_t row) {
        return all[row].isInTrouble() ? Status::Failing : all[row].healthy ? Status::Healthy : Status::Unknown;
    };
    const auto figure = [&all](const QString& title, auto get, auto format) {
        return Table::Column{title, 7,
                             [&all, get, format](std::size_t row) {
                                 const std::optional<std::int64_t> value = std::invoke(get, all[row]);
                                 return value ? format(*value) : tr("unknown");
                             },
                             [&all, get](std::size_t row) { return double(std::invoke(get, all[row]).value_or(-1)); }};
    };
    const auto plain = [](std::int64_t value) { return QString::number(value); };
    const auto text = [&all](const QString& title, int width, std::string EtcdMember::* field) {
        return Table::Column{title, width, [&all, field](std::size_t row) { return toQString(all[row].*field); }};
    };
    std::vector<Table::Column> columns{
        text(tr("Member"), 31, &EtcdMember::name),
        {tr("Role"), 7, role},
        {tr("Health"), 10, health, {}, mark},
        figure(tr("Database"), &EtcdMember::databaseBytes,
               [](std::int64_t bytes) { return toQString(formatBytes(std::uint64_t(bytes))); }),
        figure(tr("Unused"), &EtcdMember::percentUnused, [](std::int64_t percent) { return tr("%1%").arg(percent); }),
        figure(tr("Term"), &EtcdMember::raftTerm, plain),
        figure(tr("Raft index"), &EtcdMember::raftIndex, plain),
        text(tr("Check took"), 10, &EtcdMember::took),
        text(tr("Version"), 6, &EtcdMember::version),
        text(tr("ID"), 16, &EtcdMember::id),
        text(tr("Endpoint"), 16, &EtcdMember::endpoint)};
    if (std::ranges::any_of(all, [](const EtcdMember& member) { return !member.errors.empty(); }))
        columns.insert(columns.begin() + 3,
                       {tr("Errors"), 30, [&all](std::size_t row) { return toQString(join(all[row].errors, "; ")); }});
    m_members->setRows(all.size(), std::move(columns));
    m_members->setCurrentRow(0, false);
}

} // namespace gs
