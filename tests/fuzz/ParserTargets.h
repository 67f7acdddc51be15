#pragma once

#include <span>
#include <string_view>

namespace gs::test {

/// Gives any bytes straight to a few parsers, and throws std::logic_error if one of them breaks a promise.
struct ParserTarget {
    std::string_view name; ///< Also that of its folder in tests/fuzz/seeds.
    void (*run)(std::string_view input);
};

std::span<const ParserTarget> parserTargets();

} // namespace gs::test
