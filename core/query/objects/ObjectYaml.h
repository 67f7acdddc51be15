#pragma once

#include "core/analysis/diff/ValueDiff.h"

namespace gs {

/// An object as YAML for reading.
struct ObjectYaml {
    struct Lines {
        std::size_t first = 0; ///< From 0.
        std::size_t last = 0;
    };

    std::string text;
    bool hasManagedFields = false;
    std::optional<Lines> marked;

    /// Bookkeeping::Fold leaves out managedFields. The lines of the field that was read from `mark` are marked.
    static ObjectYaml of(Value body, Bookkeeping bookkeeping, const SourceRef& mark = {});
};

} // namespace gs
