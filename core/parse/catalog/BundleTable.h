#pragma once

#include "core/model/FileIndex.h"

// The table that `opm alpha list bundles` prints.
namespace gs {

bool isBundleTableHeader(std::string_view line);

/// Adds the table whose header starts at `begin` to the records of `index`. It stops at `end`, or before the first line
/// that is not a row, and returns where it stopped: `begin` if there is no such table.
std::uint64_t readBundleTable(FileIndex& index, std::uint64_t begin, std::uint64_t end, std::uint16_t part = 0);

} // namespace gs
