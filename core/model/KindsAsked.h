#pragma once

#include "core/model/ObjectRef.h"

#include <vector>

namespace gs {

/// While it lives, it notes the kinds whose objects or coverage this thread asks a Cluster for. Only the innermost one
/// listens, and each shared analysis is built under its own, so the notes do not depend on who built that.
class KindsAsked {
public:
    KindsAsked();
    ~KindsAsked();
    KindsAsked(const KindsAsked&) = delete;
    KindsAsked& operator=(const KindsAsked&) = delete;

    static void note(Kind kind);
    /// Each has only a group and a kind.
    const std::vector<ObjectRef>& kinds() const { return m_kinds; }

private:
    std::vector<ObjectRef> m_kinds;
    KindsAsked* m_outer;
};

} // namespace gs
