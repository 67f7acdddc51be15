#pragma once

#include "core/base/Message.h"

#include <tl/expected.hpp>

namespace gs {

/// A value, or a message that says what failed, where, and what to try.
template <typename T = void>
using Result = tl::expected<T, Message>;

inline tl::unexpected<Message> fail(Message message)
{
    return tl::unexpected(std::move(message));
}

} // namespace gs
