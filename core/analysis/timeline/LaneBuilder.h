#pragma once

#include "core/analysis/timeline/Timeline.h"
#include "core/model/Cluster.h"

namespace gs {

/// Fills a Timeline, lane by lane.
class LaneBuilder {
public:
    LaneBuilder(const Cluster& cluster, Timeline& timeline)
        : m_cluster(cluster)
        , m_timeline(timeline)
    {
    }

    // In the order of the lanes.
    void addRelease();
    void addProcesses();
    void addAttempts();
    void addDelays();
    void addTasks();
    void addOperators();
    void addEvents();
    void addNodes();
    void addWrites();
    /// Marks in each lane where a live recording may have lost what it shows.
    void addRecordingGaps();

private:
    Lane& beginLane(LaneId id, Message title, Message whenEmpty = {});
    /// Keeps a mark of the current lane and returns its span. With no title, the label serves.
    Span mark(TimeRange range, Tone tone, SpanShape shape, Mark mark);
    /// Draws the rows of the current lane, in small, as its overview. What is Quiet or Unknown is left out.
    void summariseRows(std::size_t mostBands);
    void addPause(std::size_t attempt);

    /// The end of what is still going on.
    Time stillAt(Time begin) const { return std::max(begin, m_timeline.now.value_or(begin)); }

    const Cluster& m_cluster;
    Timeline& m_timeline;
};

} // namespace gs
