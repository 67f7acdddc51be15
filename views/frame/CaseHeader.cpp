#include "views/frame/CaseHeader.h"

#include "core/analysis/ClusterSummary.h"
#include "core/base/Text.h"
#include "views/common/SafeText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

CaseHeader::CaseHeader(Workspace& workspace)
    : m_workspace(workspace)
    , m_buttons(new QHBoxLayout)
    , m_title(headingLabel({}, 1.25))
    , m_details(plainLabel())
    , m_clusters(new QComboBox)
{
    m_title->setObjectName(u"caseTitle"_s);
    m_details->setObjectName(u"caseDetails"_s);
    m_details->setForegroundRole(QPalette::PlaceholderText);
    m_clusters->setObjectName(u"clusterChoice"_s);
    m_clusters->setAccessibleName(tr("Cluster"));
    m_clusters->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_clusters->setMaximumWidth(fontMetrics().height() * 24);
    auto* text = new QVBoxLayout;
    text->setSpacing(1);
    text->addWidget(m_title);
    text->addWidget(m_details);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 9, 6);
    layout->addLayout(text, 1);
    layout->addWidget(m_clusters);
    layout->addLayout(m_buttons);
    connect(&workspace, &Workspace::caseChanged, this, &CaseHeader::follow);
    connect(m_clusters, &QComboBox::activated, this,
            [this](int index) { m_workspace.chooseCluster(std::size_t(index)); });
    follow();
}

void CaseHeader::addButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, button, [button, action] { button->setVisible(action->isVisible()); });
    m_buttons->addWidget(button);
}

void CaseHeader::preview(const ClusterSummary& summary)
{
    m_clusters->hide();
    describe(summary, {tr("still being read")});
    show();
}

void CaseHeader::follow()
{
    const auto cluster = m_workspace.cluster();
    setVisible(cluster != nullptr);
    if (!cluster)
        return;
    const Snapshot& snapshot = cluster->snapshot();
    m_clusters->clear();
    for (const Cluster& each : snapshot.clusters()) {
        QStringList words{tr("Cluster %1 of %2").arg(each.index() + 1).arg(snapshot.clusters().size()),
                          toQString(each.derived<ClusterSummary>().version)};
        if (const auto now = each.now())
            words << toQString(formatDateTime(*now).substr(0, 10));
        words.removeAll(QString());
        m_clusters->addItem(words.join(u"  ·  "_s));
    }
    m_clusters->setCurrentIndex(int(cluster->index()));
    m_clusters->setVisible(snapshot.clusters().size() > 1);

    QStringList remarks;
    if (!cluster->capturedAt())
        remarks << (cluster->now() ? tr("last activity %1 UTC").arg(toQString(formatDateTime(*cluster->now())))
                                   : tr("capture time unknown"));
    if (std::ranges::any_of(snapshot.inputs(), &Input::constructed))
        remarks << tr("constructed sample, not a real cluster");
    describe(cluster->derived<ClusterSummary>(), remarks);
}

void CaseHeader::describe(const ClusterSummary& summary, const QStringList& remarks)
{
    const QString separator = u"  ·  "_s;
    QStringList title{summary.version.empty() ? tr("Cluster version unknown")
                                              : tr("OpenShift %1").arg(toQString(summary.version)),
                      summary.stateInWords().translated()};
    title.removeAll(QString());
    m_title->setText(title.join(separator));

    QStringList details{summary.platform == "None" ? tr("Platform None") : toQString(summary.platform)};
    if (summary.capturedAt)
        details << tr("captured %1 UTC").arg(toQString(formatDateTime(*summary.capturedAt)));
    if (!summary.id.empty())
        details << tr("cluster %1").arg(toQString(summary.id));
    details << remarks;
    details.removeAll(QString());
    m_details->setText(details.join(separator));
}

} // namespace gs
