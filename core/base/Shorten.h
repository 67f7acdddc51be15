#pragma once

#include <string>
#include <string_view>

namespace gs {

/// At most `bytes` of a message, and "…" for its middle: a wrapped error ends with its cause. It is cut between words
/// where it can be, and the mark touches a word only where that word is cut.
std::string shortened(std::string_view text, std::size_t bytes);

/// `text` trimmed, with one space for each run of white space.
std::string onOneLine(std::string_view text);

} // namespace gs
