#include "core/analysis/Release.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

std::optional<Release> Release::parse(std::string_view version)
{
    static const Pattern numbers(R"(^v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?)");
    const auto match = numbers.find(version);
    if (!match)
        return std::nullopt;
    const auto number = [&](std::size_t group) { return int(parseInteger((*match)[group]).value_or(0)); };
    return Release{number(1), number(2), number(3)};
}

} // namespace gs
