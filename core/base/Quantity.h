#pragma once

#include <optional>
#include <string_view>

namespace gs {

/// A Kubernetes quantity in its plain unit: "250m", "16Gi", "1e3" or a number.
std::optional<double> parseQuantity(std::string_view text);

} // namespace gs
