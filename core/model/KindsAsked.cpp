#include "core/model/KindsAsked.h"

#include <algorithm>
#include <utility>

namespace gs {

namespace {
thread_local KindsAsked* innermost = nullptr;
}

KindsAsked::KindsAsked()
    : m_outer(std::exchange(innermost, this))
{
}

KindsAsked::~KindsAsked()
{
    innermost = m_outer;
}

void KindsAsked::note(Kind kind)
{
    if (innermost && std::ranges::none_of(innermost->m_kinds, [&](const ObjectRef& ref) { return ref.is(kind); }))
        innermost->m_kinds.push_back(ObjectRef::of(kind, "", ""));
}

} // namespace gs
