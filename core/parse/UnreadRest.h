#pragma once

#include "core/model/FileIndex.h"

namespace gs {

/// Says that reading stopped at a limit, so that findings cover only a part of the file. The user is told prominently.
struct UnreadRest : Records {
    Message reason;
};

} // namespace gs
