#include "core/export/redaction/KnownValues.h"

#include "core/base/Text.h"
#include "core/export/redaction/ValueText.h"

namespace gs {

namespace {

constexpr std::size_t shortestWordPart = 4;
constexpr std::size_t longestPhrase = 200;

std::vector<std::string> spellingsOf(const std::string& value, Sensitive kind)
{
    std::vector<std::string> spellings{value};
    if (kind == Sensitive::Credential || kind == Sensitive::Word) {
        spellings.push_back(replaced(replaced(value, "\\", "\\\\"), "\"", "\\\""));
        spellings.push_back(replaced(value, "'", "''"));
    } else if (kind == Sensitive::Mac) {
        spellings.push_back(replaced(value, ":", ""));
    } else {
        for (const std::string_view dot : {"-", "\\.", "\\\\."})
            spellings.push_back(replaced(value, ".", dot));
        spellings.push_back(replaced(replaced(value, ".", "_"), "-", "_"));
    }
    // "Acme Bank" is "acme-bank" in the name of an object.
    if (kind != Sensitive::Credential) {
        for (const std::string_view space : {"", "-", "_", ".", "+"})
            spellings.push_back(replaced(value, " ", space));
    }
    return spellings;
}

/// "worker-1" is not in "worker-10", nor "openshift.co" in "openshift-config". A longer word that does hold a name is
/// not known to be harmless, and goes as a whole.
bool standsAlone(std::string_view text, std::size_t begin, std::size_t end, Sensitive kind)
{
    if (kind == Sensitive::Word ? end - begin >= shortestWordPart : kind == Sensitive::Credential)
        return true;
    const bool isAddress = kind == Sensitive::Ipv4 || kind == Sensitive::Mac || kind == Sensitive::ClusterId;
    const auto clings = [&](char outer) { return isDigit(outer) || (!isAddress && isLetter(outer)); };
    return (begin == 0 || !clings(text[begin - 1])) && (end == text.size() || !clings(text[end]));
}

constexpr std::size_t byteValues = 256;

std::size_t withByte(std::size_t lead, char c)
{
    return lead * byteValues + static_cast<unsigned char>(c);
}

} // namespace

std::size_t KnownValues::childOf(std::size_t node, char c) const
{
    const auto child = m_children.find(withByte(node, c));
    return child == m_children.end() ? 0 : child->second;
}

bool KnownValues::contains(std::string_view lowerCaseValue) const
{
    std::size_t node = 0;
    return std::ranges::all_of(lowerCaseValue, [&](char c) { return (node = childOf(node, c)) != 0; })
        && m_entries[node];
}

void KnownValues::addSpelling(std::string_view lowerCaseSpelling, const AliasMap::Entry& entry)
{
    if (lowerCaseSpelling.empty())
        return;
    std::size_t node = 0;
    for (const char c : lowerCaseSpelling) {
        node = m_children.try_emplace(withByte(node, c), m_entries.size()).first->second;
        if (node == m_entries.size())
            m_entries.push_back(nullptr);
    }
    if (!m_entries[node])
        m_entries[node] = &entry;
    const std::size_t first = withByte(0, lowerCaseSpelling[0]);
    if (lowerCaseSpelling.size() > 1) {
        m_firstPairs.set(withByte(first, lowerCaseSpelling[1]));
    } else {
        for (std::size_t second = 0; second < byteValues; ++second)
            m_firstPairs.set(first * byteValues + second);
    }
}

void KnownValues::add(std::string_view value, const AliasMap::Entry& entry)
{
    const std::string lower = lowerCase(value);
    if (contains(lower))
        return;
    for (const std::string& spelling : spellingsOf(lower, entry.kind))
        addSpelling(spelling, entry);
    if (entry.kind != Sensitive::Credential && gs::contains(lower, " ") && !gs::contains(lower, "\\")) {
        const std::string words = replaced(leftBytes(lower, longestPhrase), " ", R"(\E\s++\Q)");
        m_phrases.emplace_back(Pattern(concat(R"((?i)\Q)", words, R"(\E)")), &entry);
    }
}

std::vector<KnownValues::Hit> KnownValues::find(std::string_view text) const
{
    std::vector<Hit> hits;
    const std::string lower = lowerCase(text);
    for (std::size_t begin = 0; begin < lower.size(); ++begin) {
        if (!m_firstPairs[withByte(withByte(0, lower[begin]), lower[begin + 1])])
            continue;
        for (std::size_t end = begin, node = 0; end < lower.size() && (node = childOf(node, lower[end])) != 0;) {
            ++end;
            if (const AliasMap::Entry* entry = m_entries[node]; entry && standsAlone(text, begin, end, entry->kind))
                hits.push_back({text.substr(begin, end - begin), entry});
        }
    }
    const std::vector<std::string_view> aliases = hits.empty() ? std::vector<std::string_view>() : aliasesIn(text);
    std::erase_if(hits, [&](const Hit& hit) {
        const auto alias
            = std::ranges::lower_bound(aliases, endIn(text, hit.text), {}, [&](auto a) { return endIn(text, a); });
        return alias != aliases.end() && alias->data() <= hit.text.data();
    });
    for (const auto& [phrase, entry] : m_phrases) {
        for (const Pattern::Match& match : phrase.findAll(text)) {
            if (gs::contains(match[0], "\n"))
                hits.push_back({match[0], entry});
        }
    }
    return hits;
}

} // namespace gs
