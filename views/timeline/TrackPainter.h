#pragma once

#include "views/common/Theme.h"
#include "views/timeline/TimelineLayout.h"

namespace gs {

Status statusOf(Tone tone);

/// Draws the spans of tracks.
class TrackPainter {
public:
    TrackPainter(QPainter& painter, const Theme& theme, const Timeline& timeline);

    /// A tall `rect` gets bars with their labels inside; a thin one gets strokes, whose labels wait for paintLabels().
    void paint(const Track& track, const TimeScale& scale, const QRect& rect);
    /// Puts labels under the thin spans painted since the last call, the worst first, as far as there is room.
    void paintLabels(const QRect& within, Tone mildest);
    void paintBackdrop(const Track& track, Tone tone, const TimeScale& scale, const QRect& rect);
    void paintSwatch(const QRect& box, Tone tone);
    /// Where a span is drawn in a track's `rect`.
    static QRect boxOf(const Span& span, Time end, const TimeScale& scale, const QRect& rect);

private:
    struct Label {
        const Span* span;
        QRect box;
    };

    QBrush brushOf(Tone tone) const;
    void fill(const QList<QRect>& boxes, Tone tone);
    void paintBar(const Span& span, const QRect& box, const QRect& rect);
    void paintInstants(const std::vector<Label>& instants, const QRect& rect);
    QString labelOf(const Span& span) const;

    QPainter& m_painter;
    const Theme& m_theme;
    const Timeline& m_timeline;
    int m_unit;
    std::vector<Track::Piece> m_pieces;
    std::vector<Label> m_labels;
};

} // namespace gs
