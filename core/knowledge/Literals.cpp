#include "core/knowledge/Literals.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cctype>

namespace gs {

namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t mostVariants = 24;
/// Texts that are this long are rare enough, and fewer of them are better than longer ones.
constexpr std::size_t ampleLength = 28;

/// What is known of the matches of a part of a pattern.
struct Known {
    Texts texts;
    bool exact = false; ///< A match is one of the texts. Otherwise it holds one, or with no texts, nothing is known.
};

auto worthOf(const Texts& texts)
{
    const std::size_t shortest = texts.empty() ? 0 : std::ranges::min(texts, {}, &std::string::size).size();
    return std::pair(std::min(shortest, ampleLength), -std::ssize(texts));
}

class Reader {
public:
    explicit Reader(std::string_view pattern)
        : m_rest(pattern)
    {
    }

    Texts read()
    {
        Texts texts = alternatives().texts;
        return m_understood && m_rest.empty() && worthOf(texts).first > 0 ? texts : Texts();
    }

private:
    Known alternatives()
    {
        Known all = sequence();
        while (consumePrefix(m_rest, "|")) {
            const Known next = sequence();
            if (all.texts.empty() || next.texts.empty()) {
                all = {};
                continue;
            }
            all.texts.insert(all.texts.end(), next.texts.begin(), next.texts.end());
            all.exact = all.exact && next.exact;
        }
        return all;
    }

    Known sequence()
    {
        Texts run{""};
        Texts best;
        bool whole = true;
        const auto offer = [&](const Texts& texts) {
            if (worthOf(texts) > worthOf(best))
                best = texts;
        };
        while (!m_rest.empty() && m_rest[0] != '|' && m_rest[0] != ')') {
            const Known part = repeated(atom());
            if (part.exact && part.texts.size() == 1) {
                for (std::string& text : run)
                    text += part.texts[0];
                continue;
            }
            offer(run);
            if (part.exact && run.size() * part.texts.size() <= mostVariants) {
                Texts longer;
                for (const std::string& head : run) {
                    for (const std::string& tail : part.texts)
                        longer.push_back(head + tail);
                }
                run = std::move(longer);
                continue;
            }
            whole = false;
            offer(part.texts);
            run = part.exact ? part.texts : Texts{""};
        }
        offer(run);
        return whole ? Known{run, true} : Known{best, false};
    }

    Known repeated(Known part)
    {
        if (m_rest.empty() || !contains("?*+{", m_rest.substr(0, 1)))
            return part;
        const char kind = m_rest[0];
        const std::string_view count = kind == '{' ? before(m_rest.substr(1), "}") : "";
        if (kind == '{' && (count.empty() || count.find_first_not_of("0123456789,") != count.npos))
            m_understood = false;
        m_rest = kind == '{' ? after(m_rest, "}") : m_rest.substr(1);
        if (!consumePrefix(m_rest, "?"))
            consumePrefix(m_rest, "+");
        if (kind == '?' && part.exact) {
            part.texts.emplace_back();
            return part;
        }
        const bool required = kind == '+' || parseInteger(before(count, ",")) > 0;
        return required ? Known{std::move(part.texts), false} : Known();
    }

    Known atom()
    {
        const char c = take();
        if (c == '(')
            return group();
        if (c == '[')
            return characterClass();
        if (c == '^' || c == '$')
            return {{""}, true};
        if (c != '\\')
            return c == '.' ? Known() : character(c);
        const char escaped = take();
        if (escaped == 'b' || escaped == 'B')
            return {{""}, true};
        if (!std::isalnum(static_cast<unsigned char>(escaped)))
            return character(escaped);
        m_understood = m_understood && contains("dDsSwWhntK", {&escaped, 1});
        return {};
    }

    static Known character(char c)
    {
        if (contains(R"("'\<>&)", {&c, 1}) || (c & 0x80))
            return {};
        return {{lowerCase({&c, 1})}, true};
    }

    Known group()
    {
        if (consumePrefix(m_rest, "?i)") || consumePrefix(m_rest, "?-i)"))
            return {{""}, true};
        const auto opens = [&](std::initializer_list<std::string_view> starts) {
            return std::ranges::any_of(starts, [&](std::string_view start) { return consumePrefix(m_rest, start); });
        };
        const bool looksAround = opens({"?=", "?!", "?<=", "?<!"});
        if (!looksAround && opens({"?<", "?P<"}))
            m_rest = after(m_rest, ">");
        else if (!looksAround && !opens({"?:", "?>", "?i:", "?-i:"}) && opens({"?", "*"}))
            m_understood = false;
        Known inner = alternatives();
        m_understood = consumePrefix(m_rest, ")") && m_understood;
        return looksAround ? Known{{""}, true} : inner;
    }

    Known characterClass()
    {
        consumePrefix(m_rest, "^");
        consumePrefix(m_rest, "]");
        for (char c = take(); c != ']' && m_understood; c = take()) {
            if ((c == '\\' && take() == 'Q') || (c == '[' && m_rest.starts_with(':')))
                m_understood = false;
        }
        return {};
    }

    char take()
    {
        if (m_rest.empty()) {
            m_understood = false;
            return '.';
        }
        const char c = m_rest[0];
        m_rest.remove_prefix(1);
        return c;
    }

    std::string_view m_rest;
    bool m_understood = true;
};

} // namespace

std::vector<std::string> requiredLiterals(std::string_view pattern)
{
    Texts texts = Reader(pattern).read();
    // A text that holds another adds nothing.
    std::ranges::stable_sort(texts, {}, &std::string::size);
    Texts needed;
    for (std::string& text : texts) {
        if (std::ranges::none_of(needed, [&](const std::string& shorter) { return contains(text, shorter); }))
            needed.push_back(std::move(text));
    }
    return needed;
}

} // namespace gs
