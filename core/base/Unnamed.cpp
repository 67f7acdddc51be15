#include "core/base/Unnamed.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

namespace {

constexpr std::string_view mark = "(unnamed";

} // namespace

std::string unnamed(std::size_t number)
{
    return concat(mark, number > 1 ? " " + std::to_string(number) : "", ")");
}

bool isUnnamed(std::string_view name)
{
    return name.starts_with(mark);
}

void wordUnknownNamespace(std::string& start)
{
    constexpr std::string_view word = "namespace ";
    if (start.ends_with(" -n ") || start.ends_with(" ns/"))
        start += "NAMESPACE";
    else if (start.ends_with(concat(" ", word)))
        start.replace(start.size() - word.size(), word.size(), "the namespace");
    else if (start == "Namespace ")
        start = "A namespace";
    else if (start.ends_with(" in "))
        start += "the namespace";
}

std::string wordedWithoutNames(std::string sentence)
{
    static const Pattern place(
        R"((?:((?:(?i:control-plane|static|ingress|cluster) )?[A-Za-z]+) )?(?:([a-z\d-]+)/)?\(unnamed(?: \d+)?\))");
    static const Pattern noun(
        R"((?:^| )(?:[A-Z]\w*[A-Z]\w*|(?i:pod|node|operator|pool|machine|deployment|subscription|catalog|namespace|container|controller|claim|job|object|service|route|revision))$)");
    if (!contains(sentence, mark))
        return sentence;
    std::string out;
    std::string_view rest = sentence;
    while (const auto m = place.find(rest)) {
        const std::string_view lead = rest.substr(0, std::size_t(m->front().data() - rest.data()));
        rest.remove_prefix(lead.size() + m->front().size());
        out += lead;
        std::string word((*m)[1]);
        const std::string_view ns = (*m)[2];
        if (noun.matches(word) && (out.ends_with(" the ") || out == "The " || out.ends_with(" new "))) {
            out += word;
        } else if (noun.matches(word)) {
            const bool starts = out.empty() || out.ends_with(". ") || out.ends_with('\n');
            if (starts && word.substr(1) == lowerCase(word.substr(1)) && word != "Subscription" && word != "Deployment")
                word = lowerCase(word);
            const bool vowel = contains("aeiou", lowerCase(word.substr(0, 1)));
            out += concat(starts ? "A" : "a", vowel ? "n " : " ", word, ns.empty() ? "" : " in ", ns);
        } else {
            out += m->front();
        }
    }
    return out.append(rest);
}

} // namespace gs
