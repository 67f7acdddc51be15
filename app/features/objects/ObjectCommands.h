#pragma once

#include "app/cli/Command.h"

namespace gs {

Command getCommand();
Command compareCommand();

} // namespace gs
