#include "core/query/objects/Selectors.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/query/objects/JsonPath.h"

namespace gs {

Result<LabelQuery> LabelQuery::parse(std::string_view text)
{
    static const Pattern grammar(
        R"(^(?:!\s*([\w./-]+)|([\w./-]+)(?:\s*(==?|!=|[<>])\s*([\w.-]*)|\s+(in|notin)\s*\(([\w\s.,-]*)\))?)\z)");
    LabelQuery query;
    if (trimmed(text).empty())
        return query;
    for (const std::string_view part : splitOutsideBrackets(text, ',')) {
        const auto match = grammar.find(trimmed(part));
        const std::string op = match ? concat((*match)[3], (*match)[5]) : "";
        if (!match || ((op == "<" || op == ">") && !parseInteger((*match)[4])))
            return fail(Message::tr("\"%1\" is not a label selector. Write key, !key, key=value, key!=value, "
                                    "key in (a,b) or key notin (a,b).")
                            .arg(trimmed(part)));
        Term term{concat((*match)[1], (*match)[2]), Test::In, {}};
        if (op.empty())
            term.test = (*match)[1].empty() ? Test::Exists : Test::Absent;
        else if (op == "!=" || op == "notin")
            term.test = Test::NotIn;
        else if (op == "<" || op == ">")
            term.test = op == "<" ? Test::Below : Test::Above;
        for (const std::string_view value : splitOutsideBrackets((*match)[5].empty() ? (*match)[4] : (*match)[6], ','))
            term.values.emplace_back(trimmed(value));
        query.m_terms.push_back(std::move(term));
    }
    return query;
}

bool LabelQuery::Term::holdsFor(Value label) const
{
    const bool exists = label.type() != ValueType::Missing;
    const bool among = exists && std::ranges::count(values, label.text()) > 0;
    switch (test) {
    case Test::Exists:
        return exists;
    case Test::Absent:
        return !exists;
    case Test::In:
        return among;
    case Test::NotIn:
        return !among;
    case Test::Above:
        return label.integer() > parseInteger(values[0]);
    case Test::Below:
        return label.integer() && label.integer() < parseInteger(values[0]);
    }
    return false;
}

bool LabelQuery::matches(Value labels) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) { return term.holdsFor(labels[term.key]); });
}

Result<FieldQuery> FieldQuery::parse(std::string_view text)
{
    static const Pattern grammar(R"(^\.?([\w.-]+)\s*(==?|!=)\s*(.*)\z)");
    FieldQuery query;
    for (const std::string_view part : splitOutsideBrackets(text, ',')) {
        if (const auto match = grammar.find(trimmed(part)))
            query.m_terms.push_back({std::string((*match)[1]), (*match)[2] != "!=", replaced((*match)[3], "\\", "")});
        else if (!trimmed(part).empty())
            return fail(Message::tr("\"%1\" is not a field selector. Write field=value or field!=value.").arg(part));
    }
    return query;
}

bool FieldQuery::matches(Value body) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) {
        // An API server calls an event's source.component "source", and leaves out a field that is false or 0.
        const Value field = body.at(term.path == "source" ? "source.component" : term.path);
        const bool same = field.text() == term.value || (!field && (term.value == "false" || term.value == "0"));
        return same == term.equal;
    });
}

WordFilter::WordFilter(std::string_view text)
{
    for (const std::string_view word : split(text, " ")) {
        if (!word.empty() && word != "-")
            m_words.emplace_back(word);
    }
}

bool WordFilter::matches(std::span<const std::string_view> cells) const
{
    return std::ranges::all_of(m_words, [&](std::string_view word) {
        const bool wanted = !consumePrefix(word, "-");
        return std::ranges::any_of(cells, [&](std::string_view cell) { return containsIgnoringCase(cell, word); })
            == wanted;
    });
}

} // namespace gs
