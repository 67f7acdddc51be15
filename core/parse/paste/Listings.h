#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// The lists that a table shows whole, so that what it lacks did not exist. `text` is all of the paste.
std::vector<Listing> listingsOf(const Piece& table, std::string_view text);

} // namespace gs::paste
