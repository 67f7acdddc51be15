#include "core/analysis/timeline/Track.h"

#include <algorithm>

namespace gs {

namespace {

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
    return std::size_t(std::ranges::upper_bound(spans.begin() + std::ptrdiff_t(from), limit, time, {}, beginOf) - spans.begin());
}

} // namespace

std::size_t Track::Layer::firstReaching(Time time) const
{
    return std::size_t(std::ranges::lower_bound(reach, time) - reach.begin());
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
        layer.reach.reserve(layer.spans.size());
        Time reach = Time::min();
        for (const Span& span : layer.spans)
            layer.reach.push_back(reach = std::max(reach, span.range.end));
    }
}

void Track::pieces(Tone tone, TimeRange view, Duration pixel, std::vector<Piece>& out) const
{
    out.clear();
    const Layer& layer = m_layers[std::size_t(tone)];
    const std::vector<Span>& spans = layer.spans;
    const auto isSmall = [&](const Span& span) { return span.range.length() < 2 * pixel; };
    for (std::size_t i = layer.firstReaching(view.begin); i < spans.size() && beginOf(spans[i]) <= view.end;) {
        const Span& span = spans[i];
        std::size_t next = i + 1;
        if (span.range.end >= view.begin) {
            if (isSmall(span))
                next = firstAfter(spans, i, beginOf(span) + pixel);
            // A long span that begins in the same pixel is a piece of its own, so that it keeps its label.
            if (next > i + 1 && !isSmall(spans[next - 1]))
                --next;
            const Time end = next > i + 1 ? layer.reach[next - 1] : span.range.end;
            if (!out.empty() && isSmall(span) && span.shape != SpanShape::Instant && isSmall(*out.back().first)
                && beginOf(span) <= out.back().end + pixel)
                out.back() = {out.back().first, std::max(out.back().end, end), true};
            else
                out.push_back({&span, end, next > i + 1});
        }
        i = next;
    }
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
        for (std::size_t i = layer.firstReaching(time - tolerance);
             i < layer.spans.size() && beginOf(layer.spans[i]) <= time + tolerance; ++i) {
            const Span& span = layer.spans[i];
            if (span.range.end >= time - tolerance && (!best || rank(span) > rank(*best)))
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
