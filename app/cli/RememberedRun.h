#pragma once

#include "app/cli/Invocation.h"

namespace gs {

/// Repeats what the same `arguments` printed for the cached archive `input`. Otherwise calls `run`, and keeps what it
/// prints beside the archive.
ExitStatus runRemembered(const std::string& input, const std::vector<std::string>& arguments, const Console& console,
                         const std::function<ExitStatus(const Console&)>& run);

} // namespace gs
