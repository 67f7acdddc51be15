#pragma once

#include "app/cli/Command.h"

namespace gs {

Command collectCommand();

} // namespace gs
