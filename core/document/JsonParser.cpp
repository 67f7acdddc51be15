#include "core/document/JsonParser.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/YamlParser.h"

#include <simdjson.h>

#include <algorithm>

namespace gs {

namespace {

namespace json = simdjson::ondemand;

/// Replaces what JSON forbids, keeping every byte in its place.
void mend(std::span<char> text)
{
    bool inString = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest(text.data() + at, text.size() - at);
        std::size_t length = utf8Length(rest);
        if (length == 0) {
            text[at] = '?';
        } else if (inString && static_cast<unsigned char>(rest[0]) < ' ') {
            text[at] = ' ';
        } else if (inString && rest[0] == '\\') {
            length = 2;
        } else if (rest[0] == '"') {
            inString = !inString;
        } else if (!inString && rest[0] == ',') {
            // Deleting the last member by hand leaves its comma.
            if (const std::size_t next = rest.find_first_not_of(" \t\r\n", 1);
                next != rest.npos && contains("]}", rest.substr(next, 1)))
                text[at] = ' ';
        }
        at += std::max<std::size_t>(length, 1);
    }
}

class Reader {
public:
    Reader(std::string_view text, DocumentBuilder& builder)
        : m_text(text)
        , m_builder(builder)
    {
    }

    simdjson::error_code read(json::value value)
    {
        json::json_type type{};
        if (const auto error = value.type().get(type))
            return error;
        const std::string_view token = trimmed(value.raw_json_token());
        const auto begin = std::uint32_t(token.data() - m_text.data());
        if (type == json::json_type::object || type == json::json_type::array)
            return readContainer(value, type == json::json_type::object, begin);

        m_end = begin + std::uint32_t(token.size());
        std::string_view text = token;
        const ValueType scalar = type == json::json_type::string ? ValueType::String : plainScalarType(token);
        if (type == json::json_type::string) {
            if (const auto error = value.get_string().get(text))
                return error;
        } else if (scalar == ValueType::String) {
            return simdjson::INCORRECT_TYPE;
        }
        m_builder.scalar(scalar, text, begin, m_end);
        return simdjson::SUCCESS;
    }

private:
    simdjson::error_code readContainer(json::value value, bool isMap, std::uint32_t begin)
    {
        if (m_builder.depth() >= limits::documentDepth)
            return simdjson::DEPTH_ERROR;
        m_builder.open(isMap ? ValueType::Map : ValueType::List, begin);
        m_end = begin + 1;
        if (const auto error = isMap ? readMembers(value) : readItems(value))
            return error;
        m_end = std::uint32_t(std::min(m_text.find(isMap ? '}' : ']', m_end), m_text.size() - 1) + 1);
        m_builder.close(m_end);
        return simdjson::SUCCESS;
    }

    simdjson::error_code readMembers(json::value value)
    {
        json::object object;
        if (const auto error = value.get_object().get(object))
            return error;
        for (auto member : object) {
            json::field field;
            if (const auto error = std::move(member).get(field))
                return error;
            const auto begin = std::uint32_t(field.key().raw() - 1 - m_text.data());
            std::string_view key;
            if (const auto error = field.unescaped_key().get(key))
                return error;
            m_builder.key(key, begin);
            if (const auto error = read(field.value()))
                return error;
        }
        return simdjson::SUCCESS;
    }

    simdjson::error_code readItems(json::value value)
    {
        json::array array;
        if (const auto error = value.get_array().get(array))
            return error;
        for (auto entry : array) {
            json::value item;
            if (const auto error = std::move(entry).get(item))
                return error;
            if (const auto error = read(item))
                return error;
        }
        return simdjson::SUCCESS;
    }

    std::string_view m_text;
    DocumentBuilder& m_builder;
    std::uint32_t m_end = 0;
};

simdjson::error_code parseInto(simdjson::padded_string& text, DocumentBuilder& builder)
{
    // A parser keeps buffers the size of the largest document that it has seen, so only small ones are kept.
    constexpr std::size_t largestKept = limits::mebibyte;
    thread_local json::parser kept;
    json::parser once;
    json::document document;
    json::value root;
    if (const auto error = (text.size() > largestKept ? once : kept).iterate(text).get(document))
        return error;
    if (const auto error = document.get_value().get(root))
        return error;
    return Reader(text, builder).read(root);
}

} // namespace

Result<DocumentPtr> parseJson(std::string_view text, SourceRef source, bool encoded)
{
    if (text.size() > limits::documentBytes)
        return fail(Message::tr("it is larger than the limit of %1").arg(formatBytes(limits::documentBytes)));
    simdjson::padded_string padded(text);
    DocumentBuilder builder(source, encoded);
    if (parseInto(padded, builder) == simdjson::SUCCESS)
        return builder.finish();

    mend({padded.data(), padded.size()});
    builder = DocumentBuilder(source, encoded);
    const simdjson::error_code error = parseInto(padded, builder);
    if (error == simdjson::DEPTH_ERROR)
        return fail(Message::tr("it is nested deeper than the limit of %1 levels").arg(limits::documentDepth));
    if (error)
        return fail(Message::tr("it is not valid JSON (%1)").arg(simdjson::error_message(error)));
    return builder.finish();
}

} // namespace gs
