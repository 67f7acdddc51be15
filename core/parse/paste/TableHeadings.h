#pragma once

#include "core/model/ObjectRef.h"

#include <vector>

namespace gs::paste {

using Columns = std::vector<std::string_view>;

/// Some columns have names of two words.
Columns columnsOf(std::string_view heading);
/// The kind whose table has these columns, in any release. Empty if they do not tell.
Kind kindWithColumns(const Columns& columns);
/// The heading of today's `oc get`, for rows that have lost theirs. Empty for a kind whose table we do not know.
std::string_view usualHeading(Kind kind);

} // namespace gs::paste
