#pragma once

#include "app/cli/Command.h"

namespace gs {

Command exportCommand();

} // namespace gs
