#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gs {

/// A semantic version. Build metadata is dropped, since it takes no part in comparing.
struct SemVer {
    std::int64_t major = 0;
    std::int64_t minor = 0;
    std::int64_t patch = 0;
    std::string preRelease;

    /// All three numbers, and no leading "v".
    static std::optional<SemVer> parse(std::string_view text);

    std::strong_ordering operator<=>(const SemVer& other) const;
    bool operator==(const SemVer&) const = default;
};

/// Orders two builds of one version by what follows the "+", as OLM v1 does. One with nothing there is the oldest.
std::strong_ordering compareBuilds(std::string_view version, std::string_view other);

/// The "1.2.3" of "widget.v1.2.3", or nothing. That is only a habit, so it is the last resort.
std::string_view versionInBundleName(std::string_view name);

} // namespace gs
