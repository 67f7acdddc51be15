#include "views/cache/CacheDialog.h"

#include "core/base/Text.h"
#include "core/load/cache/CacheFolder.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace gs {

using namespace Qt::StringLiterals;

CacheDialog::CacheDialog(QWidget* parent)
    : QDialog(parent)
    , m_enabled(new QCheckBox(Message::tr("&Keep opened archives, so that they reopen at once").translated()))
    , m_summary(plainLabel())
    , m_table(new Table(u"cachedArchives"_s, Message::tr("Cached archives").translated()))
{
    setObjectName(u"cacheDialog"_s);
    setWindowTitle(Message::tr("Cache").translated());
    m_enabled->setObjectName(u"cacheEnabled"_s);
    m_summary->setObjectName(u"cacheSummary"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* clear = buttons->addButton(Message::tr("&Empty the Cache").translated(), QDialogButtonBox::ResetRole);
    clear->setObjectName(u"clearCache"_s);
    clear->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_enabled);
    layout->addWidget(plainLabel(
        Message::tr("The cache holds customer data, unredacted. Only your account can read it.").translated()));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 24);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(clear, &QPushButton::clicked, this, [this] { refresh(CacheFolder::standard().clear()); });
    connect(m_enabled, &QCheckBox::clicked, this, [this](bool on) { refresh(switchCache(on)); });
    refresh();
}

void CacheDialog::refresh(const Result<>& lastAction)
{
    m_listing = CacheListing::current();
    m_enabled->setChecked(cacheState() == CacheState::On);
    m_enabled->setEnabled(cacheState() != CacheState::OffByEnvironment);
    m_summary->setText((lastAction ? m_listing.summary : lastAction.error()).translated());
    const auto& archives = m_listing.archives;
    m_table->setRows(archives.size(),
                     {{Message::tr("Last used (UTC)").translated(), 21,
                       [&archives](std::size_t row) { return toQString(formatDateTime(archives[row].lastUsed)); }},
                      {Message::tr("Size").translated(), 11,
                       [&archives](std::size_t row) { return toQString(formatBytes(archives[row].bytes)); },
                       [&archives](std::size_t row) { return double(archives[row].bytes); }},
                      {Message::tr("Archive").translated(), 40,
                       [&archives](std::size_t row) { return toQString(archives[row].path); }}});
}

} // namespace gs
