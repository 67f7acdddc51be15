#pragma once

#include "core/input/Content.h"

#include <functional>

// A rendered catalog can pass a gigabyte, so it is cut into its documents, which are then parsed one at a time.
namespace gs {

/// Gets the byte range of a document, which may be damaged, and says whether to go on.
using DocumentRangeHandler = std::function<bool(std::uint64_t begin, std::uint64_t end)>;

/// JSON objects one after another, indented or one to a line, with or without an array around them.
Result<> forEachJsonDocument(const Content& content, const DocumentRangeHandler& handle);
Result<> forEachYamlDocument(const Content& content, const DocumentRangeHandler& handle);

} // namespace gs
