#pragma once

#include "core/base/Time.h"

#include <vector>

namespace gs {

/// Maps a range of time onto pixels.
struct TimeScale {
    struct Tick {
        Time time;
        std::string label;
    };

    TimeRange range;
    double left = 0;
    double width = 1;

    /// Far outside the range, a position is brought near enough to fit an int.
    double xOf(Time time) const;
    Time timeAt(double x) const;
    /// The time that one pixel stands for.
    Duration pixel() const;
    /// Round times, at least `spacing` pixels apart.
    std::vector<Tick> ticks(double spacing) const;
};

/// `range` with its length multiplied by `factor`, and `anchor` still in the same place.
TimeRange zoomedAbout(TimeRange range, Time anchor, double factor);
/// `range` with a margin of `share` of its length on both sides, and at least `least` long.
TimeRange withMargin(TimeRange range, double share, Duration least);
/// `range` moved, and if need be shortened, to lie within `limits`.
TimeRange keptWithin(TimeRange range, TimeRange limits);

} // namespace gs
