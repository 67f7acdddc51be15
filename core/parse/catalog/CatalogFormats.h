#pragma once

#include "core/model/FileIndex.h"

// The documents of a file-based catalog, where they are only a part of a text.
namespace gs {

/// The first run of them at or after `from`.
std::optional<std::string_view> findCatalogDocuments(std::string_view text, std::size_t from);
/// Adds such a run to the records of `index`, and says whether it held anything.
bool readCatalogDocuments(FileIndex& index, std::uint64_t begin, std::uint64_t end, std::uint16_t part);

} // namespace gs
