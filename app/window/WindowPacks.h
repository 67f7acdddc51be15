#pragma once

#include "core/load/UserPacks.h"

namespace gs {

/// Removes each `--rules PACK` from the program's arguments, and returns the packs.
std::vector<std::string> takePackArguments(std::vector<std::string>& arguments);

/// The packs that the window was started with. Set them before it reads a case.
void setWindowPacks(std::vector<std::string> paths);
/// Reads those and the user's folder as they are now, so keep it off the GUI thread.
UserKnowledge readWindowPacks();

} // namespace gs
