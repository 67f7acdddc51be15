#pragma once

#include <string_view>

namespace gs {

constexpr std::string_view caseFileSuffix = ".gscase";

} // namespace gs
