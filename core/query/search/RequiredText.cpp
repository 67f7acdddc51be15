#include "core/query/search/RequiredText.h"

#include "core/base/Text.h"

#include <cctype>

namespace gs {

RequiredText requiredTextOf(std::string_view expression, bool ignoreCase)
{
    RequiredText required{.ignoreCase = consumePrefix(expression, "(?i)") || ignoreCase};
    std::string run;
    const auto endRun = [&] {
        if (run.size() > required.text.size())
            required.text = run;
        run.clear();
    };
    const auto isOneOf = [](std::string_view characters, char c) { return characters.find(c) != characters.npos; };
    int depth = 0;
    for (std::size_t at = 0; at < expression.size(); ++at) {
        const std::string_view rest = expression.substr(at);
        const bool escaped = rest[0] == '\\' && rest.size() > 1;
        const char c = expression[at += escaped];
        if (escaped ? std::isalnum(static_cast<unsigned char>(c)) && !isOneOf("dDsSwWbB", c)
                    : (c == '|' && depth == 0) || rest.starts_with("(*")
                    || (rest.starts_with("(?") && !rest.starts_with("(?:")))
            return {};
        if (!escaped && isOneOf("?*{", c) && !run.empty())
            run.pop_back();
        if (!escaped && isOneOf("[{", c)) {
            // Only a plain class or count is passed over.
            const std::string_view inside = before(rest.substr(1), c == '[' ? "]" : "}");
            if (inside.empty() || inside == "^" || inside.ends_with('\\') || contains(inside, "[")
                || contains(inside, "\\Q") || (c == '{' && inside.find_first_not_of("0123456789,") != inside.npos))
                return {};
            at += inside.size() + 1;
        }
        depth += escaped ? 0 : (c == '(') - (c == ')');
        const bool special = escaped ? std::isalnum(static_cast<unsigned char>(c)) : isOneOf("^$.|?*+()[{", c);
        // Unicode gives these two letters a third case.
        if (special || depth > 0 || (c & 0x80) || (required.ignoreCase && isOneOf("kKsS", c)))
            endRun();
        else
            run += c;
    }
    endRun();
    return required;
}

} // namespace gs
