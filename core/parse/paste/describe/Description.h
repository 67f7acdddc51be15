#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// The first object that `oc describe` has printed in a layout of its own, whole or cut, followed by its events. Of any
/// other object, only the events. Described.h says what the objects hold.
std::optional<Piece> findDescription(const Region& region);

} // namespace gs::paste
