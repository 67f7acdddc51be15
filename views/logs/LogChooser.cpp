#include "views/logs/LogChooser.h"

#include "core/base/Text.h"
#include "core/query/logs/LogCatalog.h"
#include "core/query/logs/NearbyLogs.h"
#include "views/common/SafeText.h"
#include "views/search/PatternControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gs {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

constexpr Duration nearbyMargin = 30s;
/// Each costs a block of memory and of reading for every page.
constexpr std::size_t mostMerged = 64;

struct LogListing {
    std::vector<Log> logs;
    std::vector<Pickable> entries;
};

LogListing listingOf(const Cluster& cluster, std::optional<TimeRange> range, const Log& origin, const Job& job)
{
    LogListing listing;
    const auto add = [&](const Log& log, const std::string& counts) {
        listing.logs.push_back(log);
        listing.entries.push_back({logTitle(cluster.snapshot(), log),
                                   counts + (range && !log.ns.empty() ? log.ns : logOrigin(cluster.snapshot(), log))});
    };
    if (!range) {
        for (const Log& log : logsToOffer(cluster))
            add(log, {});
        return listing;
    }
    for (const NearbyLog& nearby : nearbyLogs(cluster, *range, origin, job)) {
        const Message counts = Message::joined({Message::tr("%n {line|lines}", nullptr, std::int64_t(nearby.lines)),
                                                problemCounts(nearby.errors, nearby.warnings)},
                                               ", ");
        add(nearby.log, counts.translated().toStdString() + " · ");
    }
    return listing;
}

} // namespace

LogChooser::LogChooser(QWidget& page)
    : m_list(new PickList(u"logs"_s, tr("Namespace, pod or container"), PickList::Choice::Several))
    , m_caption(plainLabel())
    , m_all(addLocalAction(page, u"logsAll"_s, tr("List All Logs"), Qt::CTRL | Qt::Key_L,
                           [this] {
                               showAll();
                               show();
                               setFocus();
                           }))
    , m_nearby(
          addLocalAction(page, u"logsNearby"_s, tr("List the Logs Around This Time"), Qt::CTRL | Qt::Key_T, [this] {
              Q_EMIT nearbyRequested();
              m_nearby->setChecked(m_when.has_value());
              show();
              setFocus();
          }))
{
    m_all->setCheckable(true);
    m_nearby->setCheckable(true);
    m_caption->setObjectName(u"logsCaption"_s);
    auto* modes = new QHBoxLayout;
    modes->setSpacing(2);
    for (QToolButton* button : {buttonFor(m_all, tr("All Logs")), buttonFor(m_nearby, {})}) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        modes->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(modes);
    column->addWidget(m_list, 1);
    column->addWidget(m_caption);
    setFocusProxy(m_list);

    connect(m_list, &PickList::selectionPicked, this, [this] { choose(m_list->selected(), false); });
    connect(m_list, &PickList::opened, this, [this](std::size_t entry) {
        const std::vector<std::size_t> selected = m_list->selected();
        choose(std::ranges::count(selected, entry) > 0 ? selected : std::vector{entry}, true);
    });
    addLocalAction(*this, u"logsAdd"_s, tr("Merge This Log with the Open Ones"), Qt::CTRL | Qt::Key_Return, [this] {
        if (const auto entry = m_list->current())
            choose({*entry}, false, m_open);
    });
    addLocalAction(page, u"logsMergeListed"_s, tr("Merge All Listed Logs"), Qt::CTRL | Qt::Key_M,
                   [this] { choose(m_list->listed(), true); });
}

void LogChooser::setCluster(std::shared_ptr<const Cluster> cluster, bool sameCase)
{
    m_cluster = std::move(cluster);
    if (!sameCase) {
        m_when.reset();
        m_open.clear();
        m_list->setFilter({});
        m_list->setEntries(nullptr);
    }
    list();
}

void LogChooser::showNearby(TimeRange when, const Log& origin)
{
    m_when = when;
    m_origin = origin;
    m_list->setFilter({});
    m_list->setEntries(nullptr);
    list();
}

void LogChooser::showAll(const QString& words)
{
    m_list->setFilter(words);
    m_all->setChecked(true);
    if (!std::exchange(m_when, std::nullopt))
        return;
    m_list->setEntries(nullptr);
    list();
}

void LogChooser::offerTime(std::optional<Time> time)
{
    m_nearby->setEnabled(time.has_value());
    m_nearby->setIconText(time ? tr("Around %1").arg(toQString(formatClock(*time))) : tr("Around This Time"));
}

void LogChooser::list()
{
    m_all->setChecked(!m_when);
    m_nearby->setChecked(m_when.has_value());
    m_caption->clear();
    if (!m_cluster)
        return m_background.cancel();
    const auto range
        = m_when ? std::optional(TimeRange{m_when->begin - nearbyMargin, m_when->end + nearbyMargin}) : m_when;
    m_background.run(
        [cluster = m_cluster, range, origin = m_origin](const Job& job) {
            return listingOf(*cluster, range, origin, job);
        },
        [this, range](LogListing listing) {
            m_listed = std::move(listing.logs);
            m_list->setEntries(std::make_shared<std::vector<Pickable>>(std::move(listing.entries)),
                               range ? tr("No log has a line at that time.") : tr("No logs were collected."));
            markOpen(m_open);
            const auto count = std::int64_t(m_listed.size());
            m_caption->setText((range ? Message::tr("%n {log|logs} from %1 to %2", nullptr, count)
                                            .arg(formatClock(range->begin))
                                            .arg(formatClock(range->end))
                                      : Message::tr("%n {log|logs}; select several to merge", nullptr, count))
                                   .translated());
        });
}

void LogChooser::markOpen(std::vector<Log> logs)
{
    m_open = std::move(logs);
    std::vector<std::size_t> entries;
    for (std::size_t entry = 0; entry < m_listed.size(); ++entry) {
        if (includesLog(m_open, m_listed[entry]))
            entries.push_back(entry);
    }
    m_list->setSelected(std::move(entries));
}

void LogChooser::choose(const std::vector<std::size_t>& entries, bool settled, std::vector<Log> logs)
{
    for (const std::size_t entry : entries) {
        if (logs.size() == mostMerged) {
            m_caption->setText(tr("Only the first %1 logs are merged.").arg(mostMerged));
            break;
        }
        if (!includesLog(logs, m_listed[entry]))
            logs.push_back(m_listed[entry]);
    }
    if (!logs.empty())
        Q_EMIT chosen(logs, settled);
}

} // namespace gs

#include "moc_LogChooser.cpp"
