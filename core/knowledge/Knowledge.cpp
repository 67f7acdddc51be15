#include "core/knowledge/Knowledge.h"

#include "core/base/Text.h"
#include "core/knowledge/Literals.h"

#include <QHash>

#include <algorithm>

namespace gs {

KnowledgePtr Knowledge::builtIn()
{
    static const KnowledgePtr knowledge = [] {
        const auto orAbort = [](auto result) {
            if (!result)
                qFatal("%s", result.error().english().c_str());
            return std::move(*result);
        };
        ErrorParts parts = orAbort(readErrorParts(builtInErrorParts(), Expression::Trust::BuiltIn));
        std::vector<Signature> signatures;
        for (const PackText& pack : builtInPacks())
            std::ranges::move(orAbort(readPack(pack, parts, Expression::Trust::BuiltIn)),
                              std::back_inserter(signatures));
        return std::make_shared<Knowledge>(std::move(parts), std::move(signatures));
    }();
    return knowledge;
}

Result<KnowledgePtr> Knowledge::withPacks(const std::vector<PackText>& packs)
{
    const KnowledgePtr base = builtIn();
    if (packs.empty())
        return base;
    std::vector<Signature> signatures = base->signatures();
    std::map<std::string, std::size_t> places(base->m_byId.begin(), base->m_byId.end());
    std::uint64_t fingerprint = 1;
    for (const PackText& pack : packs) {
        auto read = readPack(pack, base->errorParts(), Expression::Trust::User);
        if (!read)
            return fail(read.error());
        fingerprint = qHashBits(pack.text.data(), pack.text.size(), fingerprint);
        for (Signature& signature : *read) {
            const auto [place, isNew] = places.emplace(signature.id, signatures.size());
            if (isNew)
                signatures.emplace_back();
            Signature& taken = signatures[place->second];
            if (taken.fromUser)
                return fail(Message::tr("%1:%2: the id %3 is already used at %4:%5")
                                .arg(signature.pack)
                                .arg(signature.line)
                                .arg(signature.id)
                                .arg(taken.pack)
                                .arg(taken.line));
            taken = std::move(signature);
        }
    }
    return std::make_shared<Knowledge>(base->errorParts(), std::move(signatures), fingerprint);
}

Knowledge::Knowledge(ErrorParts parts, std::vector<Signature> signatures, std::uint64_t fingerprint)
    : m_parts(std::move(parts))
    , m_signatures(std::move(signatures))
    , m_fingerprint(fingerprint)
{
    for (std::uint32_t i = 0; i < m_signatures.size(); ++i) {
        const Signature& signature = m_signatures[i];
        m_byId.emplace(signature.id, i);
        for (const Expression& pattern : signature.match)
            m_triggers.push_back({&pattern, {i}});
        for (std::size_t with = 0; with < signature.with.size(); ++with)
            m_triggers.push_back({&signature.with[with], {i, Cue::Role::With, std::uint16_t(with)}});
        for (const Expression& pattern : signature.recovery)
            m_triggers.push_back({&pattern, {i, Cue::Role::Recovery}});
        if (signature.error) {
            for (const std::string& failure : signature.error->failures)
                m_byFailure.emplace(failure, i);
        }
    }
    for (std::size_t i = 0; i < m_parts.failures.size(); ++i) {
        for (const Expression& pattern : m_parts.failures[i].patterns)
            m_triggers.push_back({&pattern, {}, i});
    }

    std::vector<std::string> literals;
    for (std::uint32_t i = 0; i < m_triggers.size(); ++i) {
        std::vector<std::string> required = requiredLiterals(m_triggers[i].pattern->text());
        if (required.empty() || required.front().size() < LiteralFinder::shortest) {
            m_unfiltered.push_back(i);
            continue;
        }
        // The start of a literal is required too, and a long one that repeats itself would make the search quadratic.
        constexpr std::size_t longestLiteral = 64;
        for (const std::string& literal : required)
            literals.push_back(literal.substr(0, longestLiteral));
        m_triggerOfLiteral.resize(literals.size(), i);
    }
    m_finder = LiteralFinder(std::move(literals));
}

const Signature* Knowledge::find(std::string_view id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : &m_signatures[found->second];
}

std::vector<std::uint32_t> Knowledge::triggersIn(std::string_view wording) const
{
    std::vector<LiteralFinder::Hit> hits;
    m_finder.find(wording, hits);
    std::vector<std::uint32_t> triggers = m_unfiltered;
    for (const LiteralFinder::Hit& hit : hits)
        triggers.push_back(m_triggerOfLiteral[hit.literal]);
    std::ranges::sort(triggers);
    triggers.erase(std::unique(triggers.begin(), triggers.end()), triggers.end());
    return triggers;
}

bool Knowledge::mayMatch(std::string_view wording) const
{
    return !triggersIn(wording).empty();
}

std::vector<std::string_view> Knowledge::candidateLines(std::string_view text) const
{
    if (!m_unfiltered.empty())
        return split(text, "\n");
    std::vector<LiteralFinder::Hit> hits;
    m_finder.find(text, hits);
    std::ranges::sort(hits, {}, &LiteralFinder::Hit::at);
    std::vector<std::string_view> lines;
    std::size_t end = 0;
    for (const LiteralFinder::Hit& hit : hits) {
        if (hit.at < end)
            continue;
        const std::size_t begin = text.rfind('\n', hit.at) + 1;
        end = std::min(text.find('\n', hit.at), text.size());
        lines.push_back(text.substr(begin, end - begin));
    }
    return lines;
}

std::vector<std::string> Knowledge::unfilteredPatterns() const
{
    std::vector<std::string> patterns;
    for (const std::uint32_t trigger : m_unfiltered)
        patterns.push_back(m_triggers[trigger].pattern->text());
    return patterns;
}

} // namespace gs
