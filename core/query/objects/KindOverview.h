#pragma once

#include "core/query/objects/ResourceKinds.h"

namespace gs {

/// The kinds to choose from, with how many objects each has. Get it with Cluster::derived().
struct KindOverview {
    struct Entry {
        ResourceKind kind;
        std::string title; ///< The kind, with its group if another of that name has objects.
        std::size_t present = 0;
        std::size_t gone = 0;
        std::vector<std::string> namespaces;
    };

    std::vector<Entry> entries; ///< By title.

    static KindOverview build(const Cluster& cluster);

    const Entry* find(Kind kind) const;
    /// Without `text`, the kinds that have objects. Otherwise the one that `oc` would take it for comes first, and
    /// kinds without objects come last.
    std::vector<const Entry*> matching(const Cluster& cluster, std::string_view text) const;
};

} // namespace gs
