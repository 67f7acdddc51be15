#pragma once

#include "core/base/Message.h"

namespace gs {

/// What the cache holds, as the window and the command line show it.
struct CacheListing {
    struct Archive {
        std::string path; ///< Empty for a damaged entry.
        std::uint64_t bytes = 0;
        Time lastUsed;
    };

    Message summary;
    std::vector<Archive> archives; ///< Most recently used first.

    /// Sweeps the cache first, so that nothing expired is shown.
    static CacheListing current();
};

} // namespace gs
