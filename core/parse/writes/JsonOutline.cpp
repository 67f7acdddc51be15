#include "core/parse/writes/JsonOutline.h"

#include "core/base/Text.h"

#include <simdjson.h>

namespace gs {

namespace {

namespace json = simdjson::ondemand;

struct Walk {
    std::string_view original;
    const char* copy; // simdjson needs padding, so it reads a copy
    JsonOutline::Opens opens;
    std::vector<JsonOutline::Member>& members;

    /// Adds the members of `object`, which is the last of `members` so far. Each ends where the next token starts.
    bool addMembers(json::object object, std::size_t depth, json::document& document)
    {
        const std::size_t self = members.size() - 1;
        std::optional<std::size_t> open;
        const auto close = [&](std::size_t end, char separator) {
            const auto begin = std::size_t(members[*open].json.data() - original.data());
            members[*open].json = trimmed(original.substr(begin, original.rfind(separator, end - 1) - begin));
        };
        for (auto entry : object) {
            json::field field;
            if (std::move(entry).get(field))
                return false;
            const auto keyAt = std::size_t(field.key().raw() - copy);
            const auto valueAt = std::size_t(field.value().raw_json_token().data() - copy);
            if (open)
                close(keyAt, ',');
            open = members.size();
            const std::string_view key = original.substr(keyAt, original.rfind('"', valueAt - 1) - keyAt);
            members.push_back({key, original.substr(valueAt)});
            json::object inner;
            if (original.substr(valueAt).starts_with('{') && opens(depth, key)
                && (field.value().get_object().get(inner) || !addMembers(inner, depth + 1, document)))
                return false;
        }
        const char* following = nullptr;
        const bool isLast = document.current_location().get(following) != simdjson::SUCCESS;
        if (open)
            close(isLast ? original.size() : std::size_t(following - copy), '}');
        members[self].inside = members.size() - self - 1;
        return isLast == (depth == 0);
    }
};

} // namespace

const JsonOutline::Member* JsonOutline::Member::find(std::string_view name) const
{
    for (const Member* member = firstInside(); member != next(); member = member->next()) {
        if (member->key == name)
            return member;
    }
    return nullptr;
}

std::string_view JsonOutline::Member::text(std::string_view name) const
{
    const Member* member = find(name);
    std::string_view spelling = member && member->json != "null" ? member->json : "";
    if (!spelling.starts_with('"'))
        return spelling;
    if (spelling.find('\\') == spelling.npos)
        return spelling.substr(1, spelling.size() - 2);
    if (member->unescaped.empty())
        member->unescaped = takeQuoted(spelling).value_or("");
    return member->unescaped;
}

bool JsonOutline::read(std::string_view text, Opens opens)
{
    thread_local json::parser parser;
    thread_local std::string padded;
    text = trimmed(text);
    m_members.assign(1, {{}, text});
    if (!text.ends_with('}'))
        return false;
    padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
    json::document document;
    auto error = parser.iterate(padded.data(), text.size(), padded.size()).get(document);
    if (error == simdjson::UTF8_ERROR) {
        std::ranges::replace_if(padded, [](char c) { return (c & 0x80) != 0; }, '?');
        error = parser.iterate(padded.data(), text.size(), padded.size()).get(document);
    }
    json::object object;
    return !error && !document.get_object().get(object)
        && Walk{text, padded.data(), opens, m_members}.addMembers(object, 0, document);
}

} // namespace gs
