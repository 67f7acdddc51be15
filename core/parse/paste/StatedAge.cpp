#include "core/parse/paste/StatedAge.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs::paste {

using namespace std::chrono_literals;

std::optional<Duration> statedAge(Value holder)
{
    static const Pattern whole(R"(^(?:\d{1,6}[smhdy]){1,4}$)");
    static const Pattern part(R"((\d+)(\w))");
    constexpr std::string_view letters = "smhdy";
    constexpr std::array<std::chrono::seconds, 5> units{1s, 1min, 1h, 24h, 365 * 24h};
    constexpr std::chrono::seconds longest = 100 * units.back(); // well within what Duration holds
    const std::string_view text = holder[ageKey].text();
    if (!whole.matches(text))
        return std::nullopt;
    std::chrono::seconds age{};
    for (const Pattern::Match& match : part.findAll(text))
        age += parseInteger(match[1]).value_or(0) * units.at(letters.find(match[2]));
    return std::min(age, longest);
}

bool isStatedYounger(Value holder, Duration limit)
{
    return statedAge(holder).value_or(limit) < limit;
}

} // namespace gs::paste
