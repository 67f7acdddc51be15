#pragma once

#include "core/export/bundle/EvidenceChoice.h"

namespace gs {

/// What the findings and pins point at.
struct Citations {
    std::vector<SourceRef> places;
    std::set<std::pair<std::size_t, ObjectRef>> objects; ///< With their cluster.

    Citations(const Snapshot& snapshot, const EvidenceWish& wish);

private:
    void add(const Finding& finding);
};

} // namespace gs
