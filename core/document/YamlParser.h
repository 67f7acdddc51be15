#pragma once

#include "core/base/Result.h"
#include "core/document/Document.h"

namespace gs {

/// Parses the first YAML document of `text`, which stands at `source` and starts in `column` (from 0) of its line.
/// Bytes that YAML forbids are read as '?', and non-breaking spaces in indentation as spaces.
Result<DocumentPtr> parseYaml(std::string_view text, SourceRef source = {}, std::size_t column = 0);

/// The type that YAML gives a scalar written without quotes.
ValueType plainScalarType(std::string_view text);

} // namespace gs
