#pragma once

#include "views/common/Picture.h"
#include "views/timeline/TimelineLayout.h"

namespace gs {

/// What the user is pointing at or has picked.
struct TimelineCursor {
    std::optional<Span> selected;
    std::optional<Span> hovered;
    std::optional<int> pointerX;
    std::optional<TimeRange> measured;
    std::optional<std::size_t> focusedLine;
};

void paintTimeline(QPainter& painter, const Theme& theme, const TimelineLayout& layout,
                   const TimelineCursor& cursor = {});

/// For reports; none if nothing in the cluster has a time.
std::vector<Picture> timelinePictures(const Cluster& cluster);

} // namespace gs
