#include "core/analysis/catalog/SemVer.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

std::strong_ordering compareIdentifiers(std::string_view a, std::string_view b)
{
    const bool aIsNumber = std::ranges::all_of(a, isDigit);
    const bool bIsNumber = std::ranges::all_of(b, isDigit);
    if (aIsNumber != bIsNumber)
        return bIsNumber <=> aIsNumber;
    return aIsNumber && a.size() != b.size() ? a.size() <=> b.size() : a <=> b;
}

std::strong_ordering compareDotted(std::string_view a, std::string_view b)
{
    const auto mine = split(a, ".");
    const auto theirs = split(b, ".");
    for (std::size_t i = 0; i < std::min(mine.size(), theirs.size()); ++i) {
        if (const auto order = compareIdentifiers(mine[i], theirs[i]); std::is_neq(order))
            return order;
    }
    return mine.size() <=> theirs.size();
}

} // namespace

std::optional<SemVer> SemVer::parse(std::string_view text)
{
    static const Pattern pattern(R"(^(0|[1-9]\d{0,17})\.(0|[1-9]\d{0,17})\.(0|[1-9]\d{0,17}))"
                                 R"((?:-([0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*))?(?:\+[0-9A-Za-z.-]+)?$)");
    const auto match = pattern.find(text);
    if (!match)
        return std::nullopt;
    const auto number = [&](std::size_t group) { return parseInteger((*match)[group]).value_or(0); };
    return SemVer{number(1), number(2), number(3), std::string((*match)[4])};
}

std::strong_ordering SemVer::operator<=>(const SemVer& other) const
{
    if (const auto order = std::tie(major, minor, patch) <=> std::tie(other.major, other.minor, other.patch);
        std::is_neq(order))
        return order;
    if (preRelease.empty() || other.preRelease.empty())
        return preRelease.empty() <=> other.preRelease.empty();
    return compareDotted(preRelease, other.preRelease);
}

std::strong_ordering compareBuilds(std::string_view version, std::string_view other)
{
    const std::string_view mine = after(version, "+");
    const std::string_view theirs = after(other, "+");
    return mine.empty() || theirs.empty() ? theirs.empty() <=> mine.empty() : compareDotted(mine, theirs);
}

std::string_view versionInBundleName(std::string_view name)
{
    static const Pattern pattern(R"([.-]v?(\d+\.\d+\.\d+(?:[-+][0-9A-Za-z.+-]+)?)$)");
    const auto match = pattern.find(name);
    return match ? (*match)[1] : std::string_view();
}

} // namespace gs
