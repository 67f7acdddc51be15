#pragma once

#include <compare>
#include <optional>
#include <string_view>

namespace gs {

/// The numbers of an OpenShift release. "4.10.0-0.nightly-2022-01-19" is 4.10.0, and so is "4.10".
struct Release {
    int major = 0;
    int minor = 0;
    int patch = 0;

    static std::optional<Release> parse(std::string_view version);
    auto operator<=>(const Release&) const = default;
};

} // namespace gs
