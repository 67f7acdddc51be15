#include "core/export/redaction/PatternWords.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/knowledge/Knowledge.h"

namespace gs {

namespace {

/// Walks a pattern with the beginnings of the words that may be under way at each point.
class Speller {
public:
    explicit Speller(std::string_view pattern)
        : m_rest(pattern)
    {
    }

    NameSet words() &&
    {
        ended(afterAlternatives({""}));
        return std::move(m_words);
    }

private:
    NameSet ended(NameSet begun)
    {
        m_words.merge(begun);
        m_words.erase("");
        return {""};
    }

    NameSet afterAlternatives(const NameSet& begun)
    {
        NameSet all;
        do {
            NameSet branch = begun;
            while (!m_rest.empty() && m_rest[0] != '|' && m_rest[0] != ')') {
                NameSet next = afterAtom(branch);
                if (takeQuantifier())
                    next.merge(branch);
                branch = std::move(next);
            }
            all.merge(branch);
        } while (consumePrefix(m_rest, "|"));
        consumePrefix(m_rest, ")");
        return all;
    }

    /// Whether it allows none.
    bool takeQuantifier()
    {
        static const Pattern quantifier(R"(^(?:[?*+]|\{[\d,]++\})[?+]?)");
        const std::string_view taken = take(quantifier);
        return taken.starts_with('?') || taken.starts_with('*') || taken.starts_with("{0");
    }

    NameSet afterAtom(const NameSet& begun)
    {
        static const Pattern lookaround(R"(^\(\?<?[=!])");
        static const Pattern group(R"(^\((?:\?(?:P?<\w++>|[a-z-]*+:|[>|]|[a-z-]++))?)");
        static const Pattern letters(R"(^(?:[A-Za-z\d]+(?![?*+{])|[A-Za-z\d]))");
        static const Pattern fewLetters(R"(^\[[A-Za-z\d]{1,4}\](?![*+{]))");
        static const Pattern other(R"((?s)^(?:\[\^?\]?(?:\\.|\[:\w++:\]|[^\]])*+\]|\\x[\da-fA-F]{2}|\\.|.))");
        if (!take(lookaround).empty()) {
            ended(afterAlternatives({""}));
            return begun;
        }
        if (!take(group).empty())
            return afterAlternatives(begun);
        NameSet longer;
        const auto extend = [&](std::string_view more) {
            for (const std::string& start : begun)
                longer.insert(start + lowerCase(more));
        };
        if (const std::string_view run = take(letters); !run.empty())
            extend(run);
        else if (const std::string_view choice = take(fewLetters); !choice.empty())
            std::ranges::for_each(choice.substr(1, choice.size() - 2), [&](const char& c) { extend({&c, 1}); });
        else
            take(other);
        // A long row of optional parts would double the spellings with each.
        constexpr std::size_t mostSpellings = 256;
        return longer.empty() ? ended(begun) : longer.size() > mostSpellings ? ended(longer) : longer;
    }

    std::string_view take(const Pattern& pattern)
    {
        const auto match = pattern.find(m_rest);
        const std::string_view taken = match ? match->front() : "";
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view m_rest;
    NameSet m_words;
};

} // namespace

NameSet wordsOfPattern(std::string_view pattern)
{
    return Speller(pattern).words();
}

NameSet wordsOfSignatures()
{
    NameSet words;
    const KnowledgePtr knowledge = Knowledge::builtIn();
    for (const Signature& signature : knowledge->signatures()) {
        for (const Expression* pattern : signature.patterns())
            words.merge(wordsOfPattern(pattern->text()));
    }
    const ErrorParts& parts = knowledge->errorParts();
    for (const auto* list : {&parts.attempts, &parts.targets, &parts.failures}) {
        for (const ErrorPart& part : *list) {
            for (const Expression& pattern : part.patterns)
                words.merge(wordsOfPattern(pattern.text()));
        }
    }
    return words;
}

} // namespace gs
