#pragma once

#include "core/model/FileIndex.h"

namespace gs::paste {

/// Each sighting of an object is a whole document, so a long series of them needs a bound.
constexpr std::size_t mostPastedVersions = 200'000;

/// Reads pasted text into the same objects and logs that a gather gives, and says what each stretch was read as.
void recordPaste(FileIndex& index, std::string_view original, std::size_t mostVersions = mostPastedVersions);

} // namespace gs::paste
