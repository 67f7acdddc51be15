#pragma once

#include "app/cli/Command.h"

namespace gs {

Command logsCommand();
Command searchCommand();

} // namespace gs
