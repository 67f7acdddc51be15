#pragma once

#include "app/cli/Command.h"
#include "core/base/Result.h"

namespace gs {

Command rulesCommand();

/// `--rules PACK`, for a command that shows or exports findings. Invocation::load() reads the packs.
Option rulesOption();
/// Such a command asks this first, since its result would lack what a bad pack was to find. Others only warn.
Result<> requireGoodPacks(const Invocation& call);

} // namespace gs
