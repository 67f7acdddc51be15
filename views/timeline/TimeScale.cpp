#include "views/timeline/TimeScale.h"

#include <algorithm>
#include <array>

namespace gs {

using namespace std::chrono_literals;

namespace {

constexpr Duration shortestView = 200us;
constexpr Duration day = 24h;
constexpr double farPixels = 1e5;

Duration scaled(Duration duration, double factor)
{
    return Duration(std::int64_t(double(duration.count()) * factor));
}

Duration roundStep(Duration least)
{
    for (Duration decade = 1us; decade < 1s; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (decade * multiple >= least)
                return decade * multiple;
        }
    }
    static constexpr std::array<Duration, 21> steps{1s,   2s,   5s,    10s,   15s,     30s,     1min,
                                                    2min, 5min, 10min, 15min, 30min,   1h,      2h,
                                                    3h,   6h,   12h,   day,   2 * day, 7 * day, 28 * day};
    const auto found = std::ranges::lower_bound(steps, least);
    return found != steps.end() ? *found : (least / steps.back() + 1) * steps.back();
}

std::string labelOf(Time time, Duration step)
{
    if (step >= day)
        return formatDateTime(time).substr(0, 10);
    if (time.time_since_epoch() % day == Duration())
        return formatDateTime(time).substr(5, 5);
    if (step >= 1min)
        return formatClock(time).substr(0, 5);
    return formatClock(time, step >= 1s ? 0 : step >= 1ms ? 3 : 6);
}

} // namespace

double TimeScale::xOf(Time time) const
{
    const double share = double((time - range.begin).count()) / double(range.length().count());
    return std::clamp(left + share * width, -farPixels, farPixels);
}

Time TimeScale::timeAt(double x) const
{
    return range.begin + scaled(range.length(), (x - left) / width);
}

Duration TimeScale::pixel() const
{
    return std::max(Duration(1), scaled(range.length(), 1 / width));
}

std::vector<TimeScale::Tick> TimeScale::ticks(double spacing) const
{
    const Duration step = roundStep(scaled(range.length(), std::min(spacing / width, 1.0)));
    std::vector<Tick> all;
    for (Time time((range.begin.time_since_epoch() / step + 1) * step); time <= range.end; time += step)
        all.push_back({time, labelOf(time, step)});
    return all;
}

TimeRange zoomedAbout(TimeRange range, Time anchor, double factor)
{
    constexpr Duration longestView = 130 * 365 * day;
    const auto length = double(range.length().count());
    factor = std::clamp(factor, double(shortestView.count()) / length, double(longestView.count()) / length);
    return {anchor - scaled(anchor - range.begin, factor), anchor + scaled(range.end - anchor, factor)};
}

TimeRange withMargin(TimeRange range, double share, Duration least)
{
    const Duration margin = std::max(scaled(range.length(), share), (least - range.length()) / 2);
    return {range.begin - margin, range.end + margin};
}

TimeRange keptWithin(TimeRange range, TimeRange limits)
{
    const Duration length = std::min(std::max(range.length(), shortestView), limits.length());
    const Time begin = std::clamp(range.begin, limits.begin, limits.end - length);
    return {begin, begin + length};
}

} // namespace gs
