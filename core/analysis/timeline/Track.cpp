#include "core/analysis/timeline/Track.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::size_t fanBits = 3;
constexpr std::size_t fan = 1 << fanBits;
/// So many long spans may begin in one pixel and still be told apart.
constexpr std::size_t crowd = 4;

Time beginOf(const Span& span)
{
    return span.range.begin;
}

/// The first span from `from` on that begins after `time`. It is usually near, so the search widens from there.
std::size_t firstAfter(const std::vector<Span>& spans, std::size_t from, Time time)
{
    std::size_t step = 1;
    for (; from + step < spans.size() && beginOf(spans[from + step]) <= time; step *= 2)
        from += step;
    const auto limit = spans.begin() + std::ptrdiff_t(std::min(from + step, spans.size()));
    return std::size_t(std::ranges::upper_bound(spans.begin() + std::ptrdiff_t(from), limit, time, {}, beginOf)
                       - spans.begin());
}

} // namespace

Time Track::Layer::endAt(std::size_t level, std::size_t index) const
{
    return level == 0 ? spans[index].range.end : ends[level - 1][index];
}

std::size_t Track::Layer::nextReaching(std::size_t from, Time time) const
{
    std::size_t level = 0;
    while (from << (level * fanBits) < spans.size()) {
        if (endAt(level, from) < time) {
            for (++from; from % fan == 0 && level < ends.size(); from /= fan)
                ++level;
        } else if (level == 0) {
            return from;
        } else {
            --level;
            from *= fan;
        }
    }
    return spans.size();
}

Time Track::Layer::latestEnd(std::size_t from, std::size_t to) const
{
    Time latest = Time::min();
    for (std::size_t level = 0; from < to; ++level, from /= fan, to /= fan) {
        while (from < to && (from % fan != 0 || level == ends.size()))
            latest = std::max(latest, endAt(level, from++));
        while (from < to && to % fan != 0)
            latest = std::max(latest, endAt(level, --to));
    }
    return latest;
}

void Track::add(const Span& span)
{
    m_layers[std::size_t(span.tone)].spans.push_back(span);
    m_worst = std::max(m_worst.value_or(span.tone), span.tone);
}

void Track::finish()
{
    for (Layer& layer : m_layers) {
        if (!std::ranges::is_sorted(layer.spans, {}, beginOf))
            std::ranges::stable_sort(layer.spans, {}, beginOf);
        layer.spans.shrink_to_fit();
        for (std::size_t count = layer.spans.size(); count > fan; count = layer.ends.back().size()) {
            std::vector<Time> ends((count + fan - 1) / fan, Time::min());
            for (std::size_t i = 0; i < count; ++i)
                ends[i / fan] = std::max(ends[i / fan], layer.endAt(layer.ends.size(), i));
            layer.ends.push_back(std::move(ends));
        }
    }
}

void Track::pieces(Tone tone, TimeRange view, Duration pixel, std::vector<Piece>& out) const
{
    out.clear();
    const Layer& layer = m_layers[std::size_t(tone)];
    const std::vector<Span>& spans = layer.spans;
    const auto isSmall = [&](const Span& span) { return span.range.length() < 2 * pixel; };
    for (std::size_t i = layer.nextReaching(0, view.begin); i < spans.size() && beginOf(spans[i]) <= view.end;) {
        const Span& span = spans[i];
        std::size_t next = firstAfter(spans, i, beginOf(span) + pixel);
        // A long span is a piece of its own, so that it keeps its label, unless it is one of a crowd.
        if (!isSmall(span) && (next - i <= crowd || out.size() < crowd))
            next = i + 1;
        else if (next > i + 1 && !isSmall(spans[next - 1]))
            --next;
        const Time end = layer.latestEnd(i, next);
        if (!out.empty() && isSmall(span) && span.shape != SpanShape::Instant && isSmall(*out.back().first)
            && out.back().first->shape == span.shape && beginOf(span) <= out.back().end + pixel)
            out.back() = {out.back().first, std::max(out.back().end, end), true};
        else
            out.push_back({&span, end, next > i + 1});
        i = layer.nextReaching(next, view.begin);
    }
}

bool Track::hasAnyIn(TimeRange range) const
{
    return std::ranges::any_of(m_layers, [&](const Layer& layer) {
        const std::size_t first = layer.nextReaching(0, range.begin);
        return first < layer.spans.size() && beginOf(layer.spans[first]) <= range.end;
    });
}

const Span* Track::at(Time time, Duration tolerance) const
{
    const Span* best = nullptr;
    // What is too small to point at exactly, and lies on top, wins over the long bar beneath it.
    const auto rank = [&](const Span& span) {
        const Duration distance = std::max({span.range.begin - time, time - span.range.end, Duration()});
        const bool small = span.range.length() < 2 * tolerance;
        return std::tuple(small || distance == Duration(), small, span.tone, -distance);
    };
    for (const Layer& layer : m_layers) {
        for (std::size_t i = layer.nextReaching(0, time - tolerance);
             i < layer.spans.size() && beginOf(layer.spans[i]) <= time + tolerance;
             i = layer.nextReaching(i + 1, time - tolerance)) {
            const Span& span = layer.spans[i];
            if (!best || rank(span) > rank(*best))
                best = &span;
        }
    }
    return best;
}

const Span* Track::after(Time time) const
{
    const Span* best = nullptr;
    for (const Layer& layer : m_layers) {
        const auto found = std::ranges::upper_bound(layer.spans, time, {}, beginOf);
        if (found != layer.spans.end() && (!best || beginOf(*found) <= beginOf(*best)))
            best = &*found;
    }
    return best;
}

const Span* Track::before(Time time) const
{
    const Span* best = nullptr;
    for (const Layer& layer : m_layers) {
        const auto found = std::ranges::lower_bound(layer.spans, time, {}, beginOf);
        if (found != layer.spans.begin() && (!best || beginOf(found[-1]) >= beginOf(*best)))
            best = &found[-1];
    }
    return best;
}

} // namespace gs
