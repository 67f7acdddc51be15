#include "views/extensions/CatalogPanel.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"
#include "views/extensions/GraphPane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t mostProblemsShown = 3;

QStringList asList(const std::vector<std::string>& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), toQString);
    return list;
}

} // namespace

CatalogPanel::CatalogPanel(Workspace& workspace)
    : m_channel(new QComboBox)
    , m_from(new QLineEdit)
    , m_to(new QLineEdit)
    , m_answer(plainLabel())
    , m_pane(new GraphPane(workspace, u"catalogGraph"_s))
{
    m_channel->setObjectName(u"catalogChannel"_s);
    m_channel->setAccessibleName(tr("Channel"));
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_channel->setMinimumContentsLength(14);
    m_pane->toolRow().insertWidget(0, m_channel);
    m_from->setObjectName(u"catalogFrom"_s);
    m_from->setPlaceholderText(tr("version"));
    m_to->setObjectName(u"catalogTo"_s);
    m_to->setPlaceholderText(tr("version or range"));
    m_answer->setObjectName(u"catalogAnswer"_s);

    const auto edited = [this] {
        m_edited = true;
        refresh(false);
    };
    auto* question = new QHBoxLayout;
    for (const auto& [text, edit] : {std::pair(tr("Upgrade from"), m_from), std::pair(tr("to"), m_to)}) {
        auto* label = new QLabel(text);
        label->setBuddy(edit);
        question->addWidget(label);
        question->addWidget(edit);
        connect(edit, &QLineEdit::textEdited, this, edited);
    }
    m_from->setAccessibleName(tr("Installed version"));
    m_to->setAccessibleName(tr("Wanted version or range"));
    connect(m_channel, &QComboBox::activated, this, edited);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(question);
    layout->addWidget(m_answer);
    layout->addWidget(m_pane, 1);
    setFocusProxy(m_pane);
}

void CatalogPanel::showPackage(std::shared_ptr<const Cluster> cluster, const CatalogPackage& package,
                               const CatalogMarks& marks, bool keepPlace)
{
    m_cluster = std::move(cluster);
    m_package = &package;
    m_marks = marks;
    m_edited = m_edited && keepPlace;
    if (!m_edited) {
        const UpgradeRequest request = marks.plan ? marks.plan->request : UpgradeRequest();
        m_from->setText(toQString(request.installedVersion));
        m_to->setText(toQString(request.wanted));
        m_channel->clear();
        m_channel->addItem(tr("All channels"), QStringList());
        for (const CatalogChannel& channel : package.channels)
            m_channel->addItem(toQString(channel.name), asList({channel.name}));
        const QStringList asked = asList(marks.channels);
        if (m_channel->findData(asked) < 0)
            m_channel->addItem(asked.join(u", "_s), asked);
        m_channel->setCurrentIndex(m_channel->findData(asked));
    }
    refresh(keepPlace);
}

void CatalogPanel::clear()
{
    m_background.cancel();
    m_cluster.reset();
    m_package = nullptr;
    m_pane->setGraph({}, false);
}

void CatalogPanel::refresh(bool keepPlace)
{
    std::optional<UpgradeRequest> question;
    if (m_edited) {
        question = m_marks.plan ? m_marks.plan->request : UpgradeRequest();
        question->installedVersion = m_from->text().trimmed().toStdString();
        question->installedBundle.clear();
        question->wanted = m_to->text().trimmed().toStdString();
        question->channels.clear();
        for (const QString& channel : m_channel->currentData().toStringList())
            question->channels.push_back(channel.toStdString());
    }
    const auto work = [owner = m_cluster, package = m_package, given = m_marks, question](const Job&) {
        const UpgradePlan plan = question ? planUpgrade(*package, *question) : UpgradePlan();
        CatalogMarks marks = given;
        if (question) {
            marks.channels = question->channels;
            marks.plan = &plan;
            if (marks.installed.empty())
                marks.installed = question->installedVersion;
        }
        std::vector<Message> answer{marks.plan ? marks.plan->explanation : Message()};
        std::copy_n(package->problems.begin(), std::min(package->problems.size(), mostProblemsShown),
                    std::back_inserter(answer));
        return std::pair(catalogGraph(*package, marks), Message::joined(answer, "\n"));
    };
    m_background.run(work, [this, keepPlace](std::pair<Graph, Message> result) {
        m_answer->setText(result.second.translated().replace(u" -> "_s, u" → "_s));
        m_answer->setVisible(!result.second.empty());
        m_pane->setGraph(std::move(result.first), keepPlace);
    });
}

} // namespace gs
