#pragma once

#include <string_view>

namespace gs {

/// The release of this program, such as "1.2.0".
std::string_view programVersion();

} // namespace gs
