#include "core/document/Document.h"

#include "core/base/Text.h"

#include <algorithm>

namespace gs {

ValueType Value::type() const
{
    return m_document ? m_document->m_nodes[m_index].type : ValueType::Missing;
}

Value Value::operator[](std::string_view key) const
{
    if (isMap()) {
        for (const Value member : *this) {
            if (member.key() == key)
                return member;
        }
    }
    return {};
}

Value Value::at(std::string_view path) const
{
    Value value = *this;
    for (; !path.empty(); path = after(path, "."))
        value = value[before(path, ".")];
    return value;
}

Value Value::item(std::size_t index) const
{
    return index < size() ? *std::next(begin(), std::ptrdiff_t(index)) : Value();
}

Value Value::findItem(std::string_view key, std::string_view text) const
{
    for (const Value entry : *this) {
        if (entry[key].text() == text)
            return entry;
    }
    return {};
}

Value::Iterator Value::begin() const
{
    return {m_document, m_document ? m_index + 1 : 0};
}

Value::Iterator Value::end() const
{
    return {m_document, m_document ? m_document->m_nodes[m_index].next : 0};
}

std::size_t Value::size() const
{
    return type() >= ValueType::List ? m_document->m_nodes[m_index].size : 0;
}

std::string_view Value::key() const
{
    if (!m_document)
        return {};
    const Document::Node& node = m_document->m_nodes[m_index];
    return {m_document->m_text.data() + node.keyAt, node.keySize};
}

std::string_view Value::text() const
{
    if (type() <= ValueType::Null || type() >= ValueType::List)
        return {};
    const Document::Node& node = m_document->m_nodes[m_index];
    return {m_document->m_text.data() + node.keyAt + node.keySize, node.size};
}

std::optional<std::int64_t> Value::integer() const
{
    return parseInteger(text());
}

std::optional<Time> Value::time() const
{
    return parseTime(text());
}

bool Value::isTrue() const
{
    return text() == "true" || text() == "True";
}

SourceRef Value::source() const
{
    if (!m_document)
        return {};
    const Document::Node& node = m_document->m_nodes[m_index];
    const SourceRef& whole = m_document->m_source;
    if (m_document->m_encoded || node.end <= node.begin)
        return whole;
    return {whole.file, node.end - node.begin, whole.offset + node.begin};
}

bool Value::isEncoded() const
{
    return m_document && m_document->m_encoded;
}

Value::Iterator& Value::Iterator::operator++()
{
    m_index = m_document->m_nodes[m_index].next;
    return *this;
}

Value::Iterator Value::Iterator::operator++(int)
{
    const Iterator old = *this;
    ++*this;
    return old;
}

DocumentBuilder::DocumentBuilder(SourceRef source, bool encoded)
    : m_document(std::make_shared<Document>())
{
    m_document->m_source = source;
    m_document->m_encoded = encoded;
}

DocumentBuilder& DocumentBuilder::key(std::string_view name, std::optional<std::uint32_t> begin)
{
    m_keyAt = std::uint32_t(m_document->m_text.size());
    m_keyBegin = begin;
    m_document->m_text += name;
    return *this;
}

void DocumentBuilder::add(ValueType type, std::string_view text, std::uint32_t begin, std::uint32_t end)
{
    std::vector<Document::Node>& nodes = m_document->m_nodes;
    const auto textAt = std::uint32_t(m_document->m_text.size());
    const std::uint32_t keyAt = m_keyAt.value_or(textAt);
    if (!m_open.empty())
        ++nodes[m_open.back()].size;
    nodes.push_back({type, std::uint32_t(nodes.size() + 1), std::uint32_t(text.size()), keyAt, textAt - keyAt,
                     m_keyBegin.value_or(begin), end});
    m_document->m_text += text;
    m_keyAt = m_keyBegin = std::nullopt;
    m_lastEnd = end;
}

void DocumentBuilder::scalar(ValueType type, std::string_view text, std::uint32_t begin, std::uint32_t end)
{
    add(type, text, begin, end);
}

Value DocumentBuilder::open(ValueType type, std::uint32_t begin)
{
    add(type, {}, begin, begin);
    m_open.push_back(std::uint32_t(m_document->m_nodes.size() - 1));
    return {m_document.get(), m_open.back()};
}

void DocumentBuilder::close(std::optional<std::uint32_t> end)
{
    Document::Node& node = m_document->m_nodes[m_open.back()];
    m_open.pop_back();
    node.next = std::uint32_t(m_document->m_nodes.size());
    node.end = m_lastEnd = end.value_or(m_lastEnd);
    m_keyAt = m_keyBegin = std::nullopt;
}

void DocumentBuilder::copy(Value value)
{
    const SourceRef& whole = m_document->m_source;
    const SourceRef from = value.source();
    const bool within = from.file == whole.file && from.offset >= whole.offset && from.end() <= whole.end();
    const auto begin = std::uint32_t(within ? from.offset - whole.offset : 0);
    const std::uint32_t end = within ? begin + from.length : 0;
    // Text is copied out first because `value` may lie in the document that is growing.
    if (value.type() < ValueType::List)
        return scalar(std::max(value.type(), ValueType::Null), value.string(), begin, end);
    open(value.type(), begin);
    for (const Value child : value) {
        if (value.isMap())
            key(std::string(child.key()));
        copy(child);
    }
    close(end);
}

bool DocumentBuilder::wantsKey() const
{
    return !m_open.empty() && !m_keyAt && m_document->m_nodes[m_open.back()].type == ValueType::Map;
}

DocumentPtr DocumentBuilder::finish()
{
    while (!m_open.empty())
        close();
    m_document->m_nodes.shrink_to_fit();
    m_document->m_text.shrink_to_fit();
    return std::move(m_document);
}

} // namespace gs
