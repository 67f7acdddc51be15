#include "core/knowledge/ErrorChain.h"

#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

/// A failure that follows another within this many bytes, with no address between, is a part of the same error.
constexpr std::size_t sameErrorGap = 24;
constexpr std::size_t mostErrors = 32;

struct Found {
    const ErrorPart* part = nullptr;
    Expression::Match match;
    std::size_t scopeEnd = SIZE_MAX;
};

void addMatches(std::vector<Found>& found, const ErrorPart& part, std::string_view wording)
{
    for (const Expression& pattern : part.patterns) {
        for (Expression::Match& match : pattern.findAll(wording)) {
            const auto end = part.until ? part.until->find(wording, match.end) : std::nullopt;
            found.push_back({&part, std::move(match), end ? end->begin : SIZE_MAX});
        }
    }
}

/// In the order of the text. Of two that overlap, the one that starts first stays, or else the longer.
void dropOverlaps(std::vector<Found>& found)
{
    std::ranges::stable_sort(found, {},
                             [](const Found& f) { return std::pair(f.match.begin, SIZE_MAX - f.match.end); });
    std::size_t end = 0;
    std::erase_if(found, [&](const Found& f) {
        const bool overlaps = f.match.begin < end;
        end = overlaps ? end : f.match.end;
        return overlaps;
    });
}

bool isNumeric(std::string_view host)
{
    return host.starts_with('[') || host.find_first_not_of("0123456789.") == host.npos;
}

/// The address that an error is about: the last one before its failure, but by its name rather than by the number that
/// the name resolved to. A proxy's address is its own.
const Found* addressBetween(const std::vector<Found>& addresses, std::size_t begin, std::size_t end)
{
    constexpr std::size_t longestDialPrefix = 400;
    const Found* chosen = nullptr;
    for (const Found& address : addresses) {
        if (address.match.begin < begin || address.match.begin >= end)
            continue;
        const Captures& taken = address.match.captures;
        const bool restates = chosen && !taken.contains("proxy") && taken.contains("dialled")
            && !chosen->match.captures.contains("dialled")
            && address.match.begin < chosen->match.end + longestDialPrefix
            && (isNumeric(taken.at("host")) || taken.at("host") == chosen->match.captures.at("host"));
        if (!restates)
            chosen = &address;
    }
    return chosen;
}

void setTarget(ErrorReading& reading, const ErrorParts& parts, const Captures& address)
{
    const auto port = address.find("port");
    const std::string whole = concat(address.at("host"), port == address.end() ? "" : concat(":", port->second));
    reading.captures.insert(address.begin(), address.end());
    reading.captures.emplace("address", whole);
    if (address.contains("proxy")) {
        reading.target = "proxy";
        return;
    }
    for (const ErrorPart& target : parts.targets) {
        for (const Expression& pattern : target.patterns) {
            if (auto match = pattern.find(whole)) {
                reading.target = target.id;
                reading.captures.merge(match->captures);
                return;
            }
        }
    }
}

int depthAt(std::string_view wording, std::size_t at)
{
    int depth = 0;
    for (const char c : wording.substr(0, at))
        depth = std::max(depth + (c == '[') - (c == ']'), 0);
    return depth;
}

} // namespace

std::vector<ErrorReading> readErrorChain(const ErrorParts& parts, std::string_view wording,
                                         const std::vector<std::size_t>& failures)
{
    std::vector<Found> failed;
    for (const std::size_t i : failures)
        addMatches(failed, parts.failures[i], wording);
    dropOverlaps(failed);
    if (failed.empty())
        return {};
    failed.resize(std::min(failed.size(), mostErrors));

    std::vector<Found> addresses;
    for (const Expression& pattern : parts.addresses) {
        for (Expression::Match& match : pattern.findAll(wording))
            addresses.push_back({nullptr, std::move(match)});
    }
    dropOverlaps(addresses);
    std::vector<Found> attempts;
    for (const ErrorPart& attempt : parts.attempts)
        addMatches(attempts, attempt, wording);
    std::ranges::stable_sort(attempts, std::greater(), [](const Found& f) { return f.match.begin; });

    // Deeper in brackets leads. Within one error the last failure leads, and among errors the first.
    std::multimap<std::tuple<int, std::size_t, std::ptrdiff_t>, ErrorReading> ordered;
    const Found* address = nullptr;
    std::size_t previousEnd = 0;
    std::size_t error = 0;
    for (Found& failure : failed) {
        const Found* own = addressBetween(addresses, previousEnd, failure.match.begin);
        const bool goesOn = previousEnd > 0 && failure.match.begin < previousEnd + sameErrorGap;
        // A failure with no address of its own, such as a deadline, wraps the one that follows.
        error += address && (own || !goesOn);
        address = own || !goesOn ? own : address;
        ErrorReading reading{.failure = failure.part->id,
                             .begin = failure.match.begin,
                             .end = failure.match.end,
                             .captures = std::move(failure.match.captures)};
        if (address)
            setTarget(reading, parts, address->match.captures);
        for (const Found& attempt : attempts) {
            if (attempt.match.begin > reading.begin || attempt.scopeEnd < reading.begin)
                continue;
            reading.attempts.emplace_back(attempt.part->id);
            reading.captures.insert(attempt.match.captures.begin(), attempt.match.captures.end());
        }
        previousEnd = reading.end;
        ordered.emplace(std::tuple(-depthAt(wording, reading.begin), error, -std::ptrdiff_t(reading.begin)),
                        std::move(reading));
    }
    std::vector<ErrorReading> readings;
    for (auto& [order, reading] : ordered)
        readings.push_back(std::move(reading));
    return readings;
}

} // namespace gs
