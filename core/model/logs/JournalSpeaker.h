#pragma once

#include <string>
#include <string_view>

namespace gs {

/// "host unit" for a line of a journal, and empty for any other.
std::string journalSpeakerOf(std::string_view line);

} // namespace gs
