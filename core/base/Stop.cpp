#include "core/base/Stop.h"

#include <utility>

namespace gs {

namespace {
thread_local const StopScope* innermost = nullptr;
}

StopScope::StopScope(std::stop_token token)
    : m_token(std::move(token))
    , m_outer(std::exchange(innermost, this))
{
}

StopScope::~StopScope()
{
    innermost = m_outer;
}

std::stop_token StopScope::current()
{
    return innermost ? innermost->m_token : std::stop_token();
}

void StopScope::check()
{
    if (innermost && innermost->m_token.stop_requested())
        throw Stopped();
}

} // namespace gs
