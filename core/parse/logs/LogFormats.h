#pragma once

#include <string_view>

namespace gs {

/// Whether text starts as a program's log does: with a header or a runtime's time in one of its first lines, and in
/// most of those that follow.
bool startsAsLog(std::string_view text);

} // namespace gs
