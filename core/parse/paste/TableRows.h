#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

struct Cell {
    std::string_view column; ///< Its heading: "AVAILABLE".
    std::string_view text;
};

/// The object that a row of `oc get` stands for.
Field objectOfRow(Kind kind, const std::vector<Cell>& cells, Span row);

} // namespace gs::paste
