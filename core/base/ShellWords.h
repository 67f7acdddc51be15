#pragma once

#include <string>
#include <string_view>

namespace gs {

/// `word` as one word of a POSIX shell, quoted only where it has to be.
std::string shellQuoted(std::string_view word);

} // namespace gs
