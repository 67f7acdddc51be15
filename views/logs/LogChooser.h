#pragma once

#include "core/model/Snapshot.h"
#include "views/palette/PickList.h"

class QLabel;

namespace gs {

/// The list of a cluster's logs: all of them, or those that have lines around a time.
class LogChooser : public QWidget {
    Q_OBJECT

public:
    /// The keys of its actions work anywhere in `page`.
    explicit LogChooser(QWidget& page);

    /// With `sameCase` the list keeps its time and filter.
    void setCluster(std::shared_ptr<const Cluster> cluster, bool sameCase);
    void markOpen(std::vector<Log> logs);
    /// Lists the logs with lines around `when`, those closest to `origin` first.
    void showNearby(TimeRange when, const Log& origin);
    /// `words` are put into the box that narrows the list.
    void showAll(const QString& words = {});
    /// The time whose logs are listed, if not all are.
    std::optional<Time> nearbyTime() const { return m_when ? std::optional(m_when->begin) : std::nullopt; }
    /// Says on the button which time nearbyRequested() would be about.
    void offerTime(std::optional<Time> time);

Q_SIGNALS:
    /// `settled` is false while the user is only stepping through the list.
    void chosen(const std::vector<gs::Log>& logs, bool settled);
    void nearbyRequested();

private:
    void list();
    void choose(const std::vector<std::size_t>& entries, bool settled, std::vector<Log> logs = {});

    PickList* m_list;
    QLabel* m_caption;
    QAction* m_all;
    QAction* m_nearby;
    std::shared_ptr<const Cluster> m_cluster;
    std::optional<TimeRange> m_when;
    Log m_origin;
    std::vector<Log> m_listed;
    std::vector<Log> m_open;
    Background m_background;
};

} // namespace gs
