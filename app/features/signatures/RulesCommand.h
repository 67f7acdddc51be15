#pragma once

#include "app/cli/Command.h"

namespace gs {

Command rulesCommand();

/// `--rules PACK`, for a command that shows or exports findings. Invocation::load() reads the packs.
Option rulesOption();

} // namespace gs
