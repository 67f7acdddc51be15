#pragma once

#include "app/cli/Invocation.h"

namespace gs {

/// The command that the first argument names, or null.
const Command* commandIn(const std::vector<std::string>& arguments);

/// Whether the arguments are inputs for the window, rather than a command, `--help`, `--version` or a mistake.
bool opensWindow(const std::vector<std::string>& arguments);

/// Runs a command line that does not open the window. `arguments` lacks the program's name.
ExitStatus runCommandLine(const std::vector<std::string>& arguments, const Console& console);

} // namespace gs
