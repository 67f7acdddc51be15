#pragma once

#include <string>
#include <string_view>

namespace gs {

/// The end of an error chain, without the attempts that wrap it: enough of its last links to make sense alone.
std::string innermostReason(std::string_view statement);

} // namespace gs
