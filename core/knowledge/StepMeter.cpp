#include "core/knowledge/StepMeter.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

StepMeter::Reaches StepMeter::reachesOf(const pcre2_code& code, std::string_view pattern)
{
    struct Walk {
        std::string_view pattern;
        Reaches reaches;
    } walk{pattern, Reaches(pattern.size() + 1)};
    const auto visit = [](pcre2_callout_enumerate_block* item, void* data) {
        static const Pattern unbounded(R"(^(?:\\[1-9gkX]|\(\?P=))");
        static const Pattern counted(R"(\{\s*0*(\d{1,5})[\s\d,]*\})");
        auto& [whole, reaches] = *static_cast<Walk*>(data);
        const std::string_view text = whole.substr(item->pattern_position, item->next_item_length);
        std::uint32_t& reach = reaches[item->pattern_position];
        for (const Pattern::Match& count : counted.findAll(text))
            reach = std::max(reach, std::uint32_t(parseInteger(count[1]).value_or(0)));
        if (unbounded.matches(text))
            reach = UINT32_MAX;
        return 0;
    };
    pcre2_callout_enumerate(&code, visit, &walk);
    return std::move(walk.reaches);
}

int StepMeter::count(pcre2_callout_block* item, void* meter)
{
    StepMeter& self = *static_cast<StepMeter*>(meter);
    const std::size_t position = item->current_position;
    self.m_bytes += bytesPerStep + std::max(position, self.m_position) - std::min(position, self.m_position)
        + std::min<std::size_t>(self.m_reaches[item->pattern_position], item->subject_length - position);
    self.m_position = position;
    return self.steps() > self.m_mostSteps ? PCRE2_ERROR_CALLOUT : 0;
}

} // namespace gs
