#include "core/analysis/catalog/VersionRange.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace gs {

namespace {

constexpr std::size_t longestSpecRange = 64;

/// Compares only the first `count` numbers.
std::strong_ordering compareLeading(const SemVer& a, const SemVer& b, int count)
{
    const auto leading = [count](const SemVer& v) {
        return std::tuple(count > 0 ? v.major : 0, count > 1 ? v.minor : 0, count > 2 ? v.patch : 0);
    };
    return leading(a) <=> leading(b);
}

const Pattern& hyphenRange()
{
    static const Pattern pattern(R"(([^\s,]+)\s+-\s+([^\s,]+))");
    return pattern;
}

Message notARange(std::string_view text)
{
    return Message::tr("\"%1\" is not a version range that OLM can read.").arg(text);
}

} // namespace

bool VersionRange::Comparator::admits(const SemVer& version) const
{
    const auto order = given == 3 ? version <=> bound : compareLeading(version, bound, given);
    const auto shares
        = [&](int count) { return version >= bound && std::is_eq(compareLeading(version, bound, count)); };
    switch (op) {
    case Operator::Equal:
        return version >= bound && std::is_eq(order);
    case Operator::NotEqual:
        return std::is_neq(order);
    case Operator::Less:
        return version < bound;
    case Operator::AtMost:
        return std::is_lteq(order);
    case Operator::Greater:
        return given == 0 ? version > bound : std::is_gt(order);
    case Operator::AtLeast:
        return version >= bound;
    case Operator::Tilde:
        // The library takes ~0.0.0 for any version.
        return shares(given == 3 && std::is_eq(compareLeading(bound, {}, 3)) ? 0 : std::min(given, 2));
    case Operator::Caret:
        return shares(std::min(given, bound.major > 0 ? 1 : bound.minor > 0 ? 2 : 3));
    }
    return false;
}

std::optional<VersionRange::Operator> VersionRange::operatorOf(std::string_view text, bool ofSpec)
{
    if (text.empty() || text == "=" || (!ofSpec && text == "=="))
        return Operator::Equal;
    if (text == "!=" || (!ofSpec && text == "!"))
        return Operator::NotEqual;
    if (text == "<" || text == ">")
        return text == "<" ? Operator::Less : Operator::Greater;
    if (text == "<=" || (ofSpec && text == "=<"))
        return Operator::AtMost;
    if (text == ">=" || (ofSpec && text == "=>"))
        return Operator::AtLeast;
    if (ofSpec && (text == "~" || text == "~>" || text == "^"))
        return text == "^" ? Operator::Caret : Operator::Tilde;
    return std::nullopt;
}

std::optional<VersionRange::Group> VersionRange::specGroup(std::string_view text)
{
    static const Pattern comparator(
        R"(^\s*([=!<>~^]*)\s*v?(\d{1,18}|[xX*])(?:\.(\d{1,18}|[xX*]))?(?:\.(\d{1,18}|[xX*]))?)"
        R"((?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?(?:\s*,\s*(?=\S)|\s+|$))");
    std::string plain(text);
    for (const Pattern::Match& range : hyphenRange().findAll(text))
        plain = replaced(plain, range[0], concat(">=", range[1], " <=", range[2]));

    Group group;
    std::string_view rest = plain;
    do {
        const auto match = comparator.find(rest);
        const auto op = match ? operatorOf((*match)[1], true) : std::nullopt;
        if (!op)
            return std::nullopt;
        std::array<std::int64_t, 3> numbers{};
        std::size_t given = 0;
        for (; given < numbers.size() && parseInteger((*match)[given + 2]); ++given)
            numbers[given] = *parseInteger((*match)[given + 2]);
        group.push_back({*op, {numbers[0], numbers[1], numbers[2], std::string((*match)[5])}, int(given)});
        rest.remove_prefix((*match)[0].size());
    } while (!rest.empty());
    return group;
}

Result<VersionRange> VersionRange::ofSpec(std::string_view text, PreReleaseRule rule)
{
    VersionRange range;
    if (text.empty()) {
        range.m_alternatives.emplace_back();
        return range;
    }
    range.m_rule = rule;
    for (const std::string_view alternative : split(text, "||")) {
        auto group = specGroup(alternative);
        if (!group)
            return fail(notARange(text));
        range.m_alternatives.push_back(std::move(*group));
    }
    return range;
}

bool VersionRange::addSkipComparator(Group& group, std::string_view word)
{
    static const Pattern wildcard(R"(^(\d{1,17})\.(?:(\d{1,17})\.x|(x\.x)|x)$)");
    const auto digit = std::size_t(std::ranges::find_if(word, isDigit) - word.begin());
    const auto op = operatorOf(word.substr(0, digit), false);
    if (!op)
        return false;
    if (const auto exact = SemVer::parse(word.substr(digit))) {
        group.push_back({*op, *exact});
        return true;
    }
    const auto match = wildcard.find(word.substr(digit));
    if (!match)
        return false;
    // The library goes by the place of the last wildcard, so 1.x.x is 1.0.x.
    const SemVer first{parseInteger((*match)[1]).value_or(0), parseInteger((*match)[2]).value_or(0), 0, {}};
    const bool wholeMajor = (*match)[2].empty() && (*match)[3].empty();
    const SemVer beyond = wholeMajor ? SemVer{first.major + 1, 0, 0, {}} : SemVer{first.major, first.minor + 1, 0, {}};
    // It also joins the two halves of != with AND, which nothing satisfies.
    if (op == Operator::Equal || op == Operator::AtLeast)
        group.push_back({Operator::AtLeast, first});
    if (op == Operator::Equal || op == Operator::AtMost)
        group.push_back({Operator::Less, beyond});
    if (op == Operator::NotEqual || op == Operator::Less)
        group.push_back({Operator::Less, first});
    if (op == Operator::NotEqual || op == Operator::Greater)
        group.push_back({Operator::AtLeast, beyond});
    return true;
}

Result<VersionRange> VersionRange::ofSkipRange(std::string_view text)
{
    static const Pattern words(R"((?:[<>=] *|[^ ])++)");
    VersionRange range;
    range.m_alternatives.emplace_back();
    for (const Pattern::Match& match : words.findAll(text)) {
        const std::string word = replaced(match[0], " ", "");
        if (word.size() < 2) // the library drops these, among them the hyphen of "1.0.0 - 2.0.0"
            continue;
        if (word == "||")
            range.m_alternatives.emplace_back();
        else if (!addSkipComparator(range.m_alternatives.back(), word))
            return fail(notARange(text));
    }
    if (std::ranges::any_of(range.m_alternatives, [](const Group& group) { return group.empty(); }))
        return fail(notARange(text));
    return range;
}

bool VersionRange::apiAccepts(std::string_view text)
{
    return text.size() <= longestSpecRange && !hyphenRange().matches(text);
}

bool VersionRange::contains(const SemVer& version) const
{
    const auto namesPreRelease = [&](const Comparator& c) {
        return !c.bound.preRelease.empty()
            || (m_rule == PreReleaseRule::NamedByEach && c.op == Operator::NotEqual && c.given == 3);
    };
    return std::ranges::any_of(m_alternatives, [&](const Group& group) {
        const bool considered = version.preRelease.empty() || m_rule == PreReleaseRule::Always
            || (m_rule == PreReleaseRule::NamedByOne ? std::ranges::any_of(group, namesPreRelease)
                                                     : std::ranges::all_of(group, namesPreRelease));
        return considered && std::ranges::all_of(group, [&](const Comparator& c) { return c.admits(version); });
    });
}

} // namespace gs
