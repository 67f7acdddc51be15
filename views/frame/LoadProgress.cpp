#include "views/frame/LoadProgress.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace gs {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

LoadProgress::LoadProgress()
    : m_stage(plainLabel())
    , m_bytes(plainLabel())
    , m_bar(new QProgressBar)
{
    m_stage->setWordWrap(false);
    m_bytes->setWordWrap(false);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    auto* stop = new QPushButton(tr("Stop"));
    stop->setObjectName(u"stopLoading"_s);
    stop->setShortcut(Qt::Key_Escape);
    connect(stop, &QPushButton::clicked, this, &LoadProgress::stopRequested);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_stage);
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_bytes);
    layout->addWidget(stop);
    m_delay.setSingleShot(true);
    m_delay.setInterval(400ms);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    hide();
}

void LoadProgress::start(const QString& stage)
{
    setStage(stage);
    m_delay.start();
}

void LoadProgress::setStage(const QString& stage)
{
    m_stage->setText(fontMetrics().elidedText(stage, Qt::ElideMiddle, fontMetrics().height() * 25));
    m_bytes->clear();
    m_bar->setRange(0, 0);
}

void LoadProgress::setBytes(std::uint64_t done, std::uint64_t total)
{
    constexpr int steps = 1000;
    m_bar->setRange(0, total ? steps : 0);
    m_bar->setValue(total ? int(done * steps / total) : 0);
    m_bytes->setText(total ? tr("%1 of %2").arg(toQString(formatBytes(done)), toQString(formatBytes(total)))
                           : toQString(formatBytes(done)));
}

void LoadProgress::finish()
{
    m_delay.stop();
    hide();
}

} // namespace gs

#include "moc_LoadProgress.cpp"
