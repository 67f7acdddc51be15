#pragma once

#include "core/base/Result.h"
#include "core/document/Document.h"

namespace gs {

/// Parses the JSON object or array `text`, which stands at `source`. With `encoded`, `source` is the encoded form of
/// `text` instead. Invalid UTF-8 is read as '?'.
Result<DocumentPtr> parseJson(std::string_view text, SourceRef source = {}, bool encoded = false);

} // namespace gs
