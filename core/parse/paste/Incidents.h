#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// A bug collects reports from several clusters over months. These say which piece belongs to which, and when.
struct Incidents {
    std::vector<std::uint16_t> ofPiece; ///< From 0, never decreasing.
    /// For a piece that is a log: a time close to it, taking the year from the nearest dated text.
    std::vector<std::optional<Time>> logTimes;

    static Incidents find(std::string_view text, const std::vector<Piece>& pieces);
};

} // namespace gs::paste
