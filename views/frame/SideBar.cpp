#include "views/frame/SideBar.h"

#include "core/rules/Diagnosis.h"
#include "views/common/Theme.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace gs {

using namespace Qt::StringLiterals;

SideBar::SideBar(Workspace& workspace, std::vector<Entry> entries)
    : m_workspace(workspace)
    , m_entries(std::move(entries))
{
    setObjectName(u"sideBar"_s);
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    const int unit = fontMetrics().height();
    setIconSize({unit, unit});
    int widest = 0;
    for (const Entry& entry : m_entries) {
        auto* item = new QListWidgetItem(this);
        item->setSizeHint({0, unit * 2});
        item->setToolTip(entry.keys.toString(QKeySequence::NativeText));
        widest = std::max(widest, fontMetrics().horizontalAdvance(entry.title + u" (00)"_s));
    }
    setFixedWidth(widest + unit * 2);

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || m_entries[std::size_t(row)].page == m_workspace.page())
            return;
        const QScopedValueRollback stepping(m_stepping, QGuiApplication::mouseButtons() == Qt::NoButton);
        m_workspace.go(m_entries[std::size_t(row)].page);
    });
    for (const auto signal : {&Workspace::caseChanged, &Workspace::navigated, &Workspace::dismissedChanged})
        connect(&workspace, signal, this, &SideBar::follow);
}

void SideBar::follow()
{
    const auto cluster = m_workspace.cluster();
    if (!cluster)
        return;
    std::size_t alarms = 0;
    Severity worst = Severity::Info;
    for (const Finding& finding : cluster->derived<Diagnosis>().findings) {
        if (finding.severity != Severity::Info && !m_workspace.dismissed().contains(finding.key())) {
            ++alarms;
            worst = std::max(worst, finding.severity);
        }
    }
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    for (int row = 0; row < count(); ++row) {
        const Entry& entry = m_entries[std::size_t(row)];
        const std::size_t marks = entry.page == PageId::Findings ? alarms
            : entry.page == PageId::Coverage                     ? cluster->snapshot().problems().size()
                                                                 : 0;
        item(row)->setText(marks ? u"%1 (%2)"_s.arg(entry.title).arg(marks) : entry.title);
        item(row)->setIcon(marks ? Theme::icon(entry.page == PageId::Findings ? statusOf(worst) : Status::Warning)
                                 : QIcon(blank));
        item(row)->setHidden(entry.page != m_workspace.page() && entry.applies && !entry.applies(*cluster));
        if (entry.page == m_workspace.page())
            setCurrentRow(row);
    }
}

} // namespace gs
