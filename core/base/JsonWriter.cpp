#include "core/base/JsonWriter.h"

#include "core/base/Text.h"

#include <QByteArray>
#include <QLocale>

#include <cmath>
#include <utility>

namespace gs {

std::string jsonQuoted(std::string_view text)
{
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    out.reserve(text.size() + 2);
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const std::size_t length = byte < 0x80 ? 1 : utf8Length(text);
        // C1 controls are escaped too, because JSON is also read on a terminal.
        const unsigned code = length == 2 && byte == 0xC2 ? static_cast<unsigned char>(text[1]) : byte;
        if (length == 0)
            out += "\xEF\xBF\xBD";
        else if (byte == '"' || byte == '\\')
            out += concat('\\', text[0]);
        else if (byte == '\n' || byte == '\t' || byte == '\r')
            out += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : "\\r";
        else if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out += concat("\\u00", hex[code >> 4], hex[code & 15]);
        else
            out += text.substr(0, length);
        text.remove_prefix(length ? length : 1);
    }
    return out += '"';
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    value(name);
    m_out += m_indent ? ": " : ":";
    m_afterKey = true;
    return *this;
}

void JsonWriter::value(std::string_view text)
{
    raw(jsonQuoted(text));
}

void JsonWriter::value(double number)
{
    if (std::isfinite(number))
        raw(QByteArray::number(number, 'f', QLocale::FloatingPointShortest).toStdString());
    else
        null();
}

void JsonWriter::value(const Message& message)
{
    if (message.empty())
        null();
    else
        value(message.english());
}

void JsonWriter::raw(std::string_view json)
{
    beginValue();
    m_out += json;
}

std::string JsonWriter::take()
{
    if (m_depth == 0) {
        breakLine();
        m_first = true;
    }
    return std::exchange(m_out, {});
}

void JsonWriter::open(char bracket)
{
    beginValue();
    m_out += bracket;
    ++m_depth;
    m_first = true;
}

void JsonWriter::close(char bracket)
{
    --m_depth;
    if (!std::exchange(m_first, false))
        breakLine();
    m_out += bracket;
}

void JsonWriter::beginValue()
{
    if (std::exchange(m_afterKey, false))
        return;
    if (!std::exchange(m_first, false))
        m_out += ',';
    if (m_depth > 0)
        breakLine();
}

void JsonWriter::breakLine()
{
    if (m_indent > 0)
        m_out.append(1, '\n').append(std::size_t(m_depth) * std::size_t(m_indent), ' ');
}

} // namespace gs
