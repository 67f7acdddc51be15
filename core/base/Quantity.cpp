#include "core/base/Quantity.h"

#include "core/base/Text.h"

#include <cmath>

namespace gs {

std::optional<double> parseQuantity(std::string_view text)
{
    constexpr std::string_view prefixes = "KMGTPE";
    const double base = consumeSuffix(text, "i") ? 1024 : 1000;
    const char suffix = text.empty() ? '\0' : text.back() == 'k' ? 'K' : text.back();
    const double power = suffix == 'm' ? -1 : contains(prefixes, {&suffix, 1}) ? double(prefixes.find(suffix)) + 1 : 0;
    const auto number = parseNumber(text.substr(0, text.size() - (power != 0)));
    return number ? std::optional(*number * std::pow(base, power)) : std::nullopt;
}

} // namespace gs
