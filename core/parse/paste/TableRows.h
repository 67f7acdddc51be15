#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

struct Cell {
    std::string_view column; ///< Its heading: "AVAILABLE".
    std::string_view text;
};

/// The object that a row of `oc get` stands for, with the API's own field paths. A name such as "pod/web" overrules
/// `kind`. `customColumns` is as in the command.
Field objectOfRow(Kind kind, const std::vector<Cell>& cells, Span row, std::string_view customColumns);

} // namespace gs::paste
