#pragma once

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace gs {

/// Counts the work of a pattern that was compiled with PCRE2_AUTO_CALLOUT, and ends a search that takes too much.
/// PCRE2's own limit will not do: it starts anew at each place in the text, and takes a run over any length for one
/// step.
class StepMeter {
public:
    /// For each place in a pattern, how many bytes its item may read before it fails without a trace.
    using Reaches = std::vector<std::uint32_t>;
    static Reaches reachesOf(const pcre2_code& code, std::string_view pattern);

    StepMeter(const Reaches& reaches, std::size_t from, std::uint64_t mostSteps)
        : m_reaches(reaches)
        , m_position(from)
        , m_mostSteps(mostSteps)
    {
    }

    std::uint64_t steps() const { return m_bytes / bytesPerStep; }
    /// For pcre2_set_callout(), with a StepMeter as its data.
    static int count(pcre2_callout_block* item, void* meter);

private:
    /// Running over this many bytes takes about as long as trying one item.
    static constexpr std::uint64_t bytesPerStep = 8;

    const Reaches& m_reaches;
    std::size_t m_position;
    std::uint64_t m_mostSteps;
    std::uint64_t m_bytes = 0;
};

} // namespace gs
