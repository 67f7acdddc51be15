#pragma once

#include "core/base/JsonWriter.h"
#include "core/rules/Finding.h"

namespace gs {

void writeFinding(JsonWriter& json, const Snapshot& snapshot, const Finding& finding);
/// The result of `analyze --format json`.
std::string findingsJson(const Snapshot& snapshot);

} // namespace gs
