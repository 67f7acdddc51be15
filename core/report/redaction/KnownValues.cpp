#include "core/report/redaction/KnownValues.h"

#include "core/base/Text.h"
#include "core/report/redaction/ValueText.h"

#include <hs.h>

namespace gs {

namespace {

/// A value this long is no part of another word by chance.
constexpr std::size_t distinctiveLength = 10;
constexpr std::size_t shortestWordPart = 4;
constexpr std::size_t longestPhrase = 200;

/// As JSON writers that keep to ASCII spell it.
std::string withUnicodeEscapes(std::string_view value)
{
    std::string escaped;
    for (const QChar c : toQString(value))
        escaped += c.unicode() < 0x80 ? std::string(1, char(c.unicode()))
                                      : QString::asprintf("\\u%04x", unsigned(c.unicode())).toStdString();
    return escaped;
}

std::vector<std::string> spellingsOf(const std::string& value, Sensitive kind)
{
    std::vector<std::string> spellings{value};
    if (kind == Sensitive::Credential || kind == Sensitive::Word) {
        const std::string quoted = replaced(replaced(value, "\\", "\\\\"), "\"", "\\\"");
        spellings.push_back(quoted);
        spellings.push_back(replaced(replaced(replaced(quoted, "&", "\\u0026"), "<", "\\u003c"), ">", "\\u003e"));
    } else if (kind == Sensitive::Mac) {
        spellings.push_back(replaced(value, ":", ""));
    } else {
        for (const std::string_view dot : {"-", "\\.", "\\\\."})
            spellings.push_back(replaced(value, ".", dot));
        spellings.push_back(replaced(replaced(value, ".", "_"), "-", "_"));
    }
    spellings.push_back(withUnicodeEscapes(value));
    // "Acme Bank" is "acme-bank" in the name of an object.
    if (kind != Sensitive::Credential) {
        for (const std::string_view space : {"", "-", "_", ".", "+"})
            spellings.push_back(replaced(value, " ", space));
    }
    return spellings;
}

/// "worker-1" is not in "worker-10", nor "sam" in "same".
bool standsAlone(std::string_view blanked, std::size_t begin, std::size_t end, Sensitive kind)
{
    const std::size_t length = end - begin;
    if (kind == Sensitive::Word ? length >= shortestWordPart : kind == Sensitive::Credential)
        return true;
    const auto clings = [&](char inner, char outer) {
        return (isDigit(inner) && isDigit(outer))
            || (length < distinctiveLength && (isDigit(outer) || isLetter(outer)));
    };
    return (begin == 0 || !clings(blanked[begin], blanked[begin - 1]))
        && (end == blanked.size() || !clings(blanked[end - 1], blanked[end]));
}

} // namespace

struct KnownValues::Matcher {
    hs_database_t* database = nullptr;
    hs_scratch_t* scratch = nullptr;
    std::vector<std::size_t> lengths;
    std::vector<const AliasMap::Entry*> entries;

    ~Matcher()
    {
        hs_free_scratch(scratch);
        hs_free_database(database);
    }
};

void KnownValues::add(std::string_view value, const AliasMap::Entry& entry)
{
    const std::string lower = lowerCase(value);
    if (contains(lower))
        return;
    for (std::string& spelling : spellingsOf(lower, entry.kind))
        m_spellings.emplace(std::move(spelling), &entry);
    if (entry.kind != Sensitive::Credential && gs::contains(lower, " ") && !gs::contains(lower, "\\")
        && !gs::contains(lower, std::string_view("\0", 1)))
        m_phrases.emplace_back(
            Pattern(concat(R"((?i)\Q)", replaced(leftBytes(lower, longestPhrase), " ", R"(\E\s++\Q)"), R"(\E)")),
            &entry);
    m_matcher.reset();
}

Result<> KnownValues::compile()
{
    auto matcher = std::make_shared<Matcher>();
    std::vector<const char*> literals;
    std::vector<unsigned> ids;
    for (const auto& [spelling, entry] : m_spellings) {
        ids.push_back(unsigned(literals.size()));
        literals.push_back(spelling.c_str());
        matcher->lengths.push_back(spelling.size());
        matcher->entries.push_back(entry);
    }
    const std::vector<unsigned> flags(ids.size(), HS_FLAG_CASELESS);
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(literals.data(), flags.data(), ids.data(), matcher->lengths.data(), unsigned(ids.size()),
                             HS_MODE_BLOCK, nullptr, &matcher->database, &error)
            != HS_SUCCESS
        || hs_alloc_scratch(matcher->database, &matcher->scratch) != HS_SUCCESS) {
        const std::string reason = error ? error->message : "out of memory";
        hs_free_compile_error(error);
        return fail(Message::tr("The search for sensitive values cannot be prepared: %1").arg(reason));
    }
    m_matcher = std::move(matcher);
    return {};
}

Result<std::vector<KnownValues::Hit>> KnownValues::find(std::string_view text, std::string_view blanked)
{
    std::vector<Hit> hits;
    if (m_spellings.empty() || text.empty())
        return hits;
    if (const auto compiled = m_matcher ? Result<>() : compile(); !compiled)
        return fail(compiled.error());

    using Ends = std::vector<std::pair<unsigned, std::size_t>>;
    Ends ends;
    const auto note = [](unsigned id, unsigned long long, unsigned long long end, unsigned, void* context) {
        static_cast<Ends*>(context)->emplace_back(id, end);
        return 0;
    };
    if (text.size() > UINT32_MAX
        || hs_scan(m_matcher->database, text.data(), unsigned(text.size()), 0, m_matcher->scratch, note, &ends)
            != HS_SUCCESS)
        return fail(Message::tr("A text of %1 cannot be searched for sensitive values.").arg(formatBytes(text.size())));

    for (const auto& [phrase, entry] : m_phrases) {
        for (const Pattern::Match& match : phrase.findAll(blanked)) {
            if (gs::contains(match[0], "\n"))
                hits.push_back({text.substr(offsetIn(blanked, match[0]), match[0].size()), entry});
        }
    }
    const std::vector<std::string_view> aliases = ends.empty() ? std::vector<std::string_view>() : aliasesIn(text);
    for (const auto& [id, end] : ends) {
        const std::size_t begin = end - m_matcher->lengths[id];
        const auto alias = std::ranges::lower_bound(aliases, end, {}, [&](auto a) { return endIn(text, a); });
        if ((alias == aliases.end() || offsetIn(text, *alias) > begin)
            && standsAlone(blanked, begin, end, m_matcher->entries[id]->kind))
            hits.push_back({text.substr(begin, end - begin), m_matcher->entries[id]});
    }
    return hits;
}

} // namespace gs
