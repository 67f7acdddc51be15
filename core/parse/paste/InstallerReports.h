#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// The installer's report of one condition of an operator, with the lines that continue it.
std::optional<Piece> findInstallerReport(const Region& region);

} // namespace gs::paste
