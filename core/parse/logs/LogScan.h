#pragma once

#include "core/base/Job.h"
#include "core/model/FileIndex.h"

namespace gs {

/// Reads a log once with all signatures, in memory that does not grow with it.
Result<std::vector<LogMatch>> scanLog(const Content& content, const Log& log, const Knowledge& knowledge,
                                      const Job& job);

} // namespace gs
