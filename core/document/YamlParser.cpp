#include "core/document/YamlParser.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <yaml.h>

#include <algorithm>
#include <map>

namespace gs {

namespace {

/// Whether a web page has turned spaces that carry the structure into non-breaking ones. That shows by the first
/// indented line, or at the margin. Where it does not, they are content: Go's diffs put them into the messages of
/// events.
bool hasNonBreakingStructure(std::string_view text)
{
    const std::size_t endOfFirstIndented = text.find('\n', std::min(text.find("\n  "), text.size()) + 1);
    return text.find("\xC2\xA0") < endOfFirstIndented || contains(text, "\n\xC2\xA0") || contains(text, "\n \xC2\xA0");
}

/// The text that libyaml is given, and the way back from its character positions to our byte positions.
class CleanText {
public:
    CleanText(std::string_view text, std::size_t column)
        : m_text(column, ' ')
        , m_column(column)
    {
        unsigned char odd = 0;
        for (const char c : text)
            odd |= static_cast<unsigned char>((c < ' ' && c != '\n' && c != '\r') || c > '~');
        if (!odd) {
            m_text += text;
            return;
        }
        m_nonBreakingStructure = hasNonBreakingStructure(text);
        std::size_t characters = 0;
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t length = append(text.substr(at));
            at += length;
            characters += m_appended;
            if (length != m_appended)
                m_shifts.emplace_back(characters, at - characters);
        }
    }

    const std::string& text() const { return m_text; }

    std::uint32_t byteOf(const yaml_mark_t& mark) const
    {
        const std::size_t character = mark.index - std::min(mark.index, m_column);
        const auto next = std::ranges::upper_bound(m_shifts, character, {}, &Shift::first);
        return std::uint32_t(character + (next == m_shifts.begin() ? 0 : std::prev(next)->second));
    }

private:
    using Shift = std::pair<std::size_t, std::size_t>; // from this character on, bytes are ahead by this much

    /// Takes one character or colour code and returns its length.
    std::size_t append(std::string_view rest)
    {
        m_appended = 1;
        if (rest.starts_with("\x1b[") || rest.starts_with("\xEF\xBB\xBF")) {
            m_appended = 0;
            return rest[0] == '\x1b' ? std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) + 1 : 3;
        }
        if (m_nonBreakingStructure && rest.starts_with("\xC2\xA0")) {
            // Web pages turn the spaces that carry YAML's structure into these. Within text they are content.
            const bool structural = m_text.empty() || contains(" \n:-", std::string_view(&m_text.back(), 1));
            m_text += structural ? " " : "\xC2\xA0";
            return 2;
        }
        const std::size_t length = utf8Length(rest);
        const auto byte = static_cast<unsigned char>(rest[0]);
        const bool forbidden = length == 0 || (byte < ' ' && !isSpace(rest[0])) || byte == 0x7F
            || (byte == 0xC2 && static_cast<unsigned char>(rest[1]) < 0xA0) || rest.starts_with("\xEF\xBF\xBE")
            || rest.starts_with("\xEF\xBF\xBF");
        m_text += forbidden ? "?" : rest.substr(0, length);
        return std::max<std::size_t>(length, 1);
    }

    std::string m_text;
    std::size_t m_column;
    bool m_nonBreakingStructure = false;
    std::size_t m_appended = 0;
    std::vector<Shift> m_shifts;
};

std::string_view textOf(const yaml_char_t* text, std::size_t length = std::string_view::npos)
{
    const auto* chars = reinterpret_cast<const char*>(text);
    return !chars ? std::string_view() : length == std::string_view::npos ? chars : std::string_view(chars, length);
}

class Reader {
public:
    Reader(std::string_view text, SourceRef source, std::size_t column)
        : m_clean(text, column)
        , m_builder(source)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(m_clean.text().data()),
                                     m_clean.text().size());
    }
    ~Reader() { yaml_parser_delete(&m_parser); }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    Result<DocumentPtr> read()
    {
        while (true) {
            yaml_event_t event;
            if (!yaml_parser_parse(&m_parser, &event)) {
                return fail(Message::tr("it is not valid YAML (%1, in its line %2)")
                                .arg(m_parser.problem ? m_parser.problem : "")
                                .arg(m_parser.problem_mark.line + 1));
            }
            const bool done = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
            const Result<> result = take(event);
            yaml_event_delete(&event);
            if (!result)
                return fail(result.error());
            if (done)
                return m_builder.finish();
        }
    }

private:
    struct Anchor {
        Value container;
        std::string scalar;
        std::size_t nodes = 1;
    };
    struct Open {
        std::string anchor;
        Value value;
        std::size_t nodesBefore;
    };

    Result<> take(const yaml_event_t& event)
    {
        const std::uint32_t begin = m_clean.byteOf(event.start_mark);
        const std::uint32_t end = m_clean.byteOf(event.end_mark);
        switch (event.type) {
        case YAML_SCALAR_EVENT: {
            const auto& scalar = event.data.scalar;
            const std::string_view text = textOf(scalar.value, scalar.length);
            if (scalar.anchor)
                m_anchors[std::string(textOf(scalar.anchor))] = {{}, std::string(text)};
            if (m_builder.wantsKey())
                m_builder.key(text, begin);
            else
                m_builder.scalar(scalar.plain_implicit ? plainScalarType(text) : ValueType::String, text, begin, end);
            return {};
        }
        case YAML_SEQUENCE_START_EVENT:
            return open(ValueType::List, textOf(event.data.sequence_start.anchor), begin);
        case YAML_MAPPING_START_EVENT:
            return open(ValueType::Map, textOf(event.data.mapping_start.anchor), begin);
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            // Only a closing bracket has a width. A block ends where its last child does.
            m_builder.close(end > begin ? std::optional(end) : std::nullopt);
            if (const Open& last = m_open.back(); !last.anchor.empty())
                m_anchors[last.anchor] = {last.value, {}, m_builder.nodeCount() - last.nodesBefore};
            m_open.pop_back();
            return {};
        case YAML_ALIAS_EVENT:
            return expand(textOf(event.data.alias.anchor), begin, end);
        default:
            return {};
        }
    }

    Result<> open(ValueType type, std::string_view anchor, std::uint32_t begin)
    {
        if (m_builder.wantsKey())
            return fail(Message::tr("it has a key that is not text"));
        if (m_builder.depth() >= limits::documentDepth)
            return fail(Message::tr("it is nested deeper than the limit of %1 levels").arg(limits::documentDepth));
        const std::size_t nodes = m_builder.nodeCount();
        m_open.push_back({std::string(anchor), m_builder.open(type, begin), nodes});
        return {};
    }

    Result<> expand(std::string_view name, std::uint32_t begin, std::uint32_t end)
    {
        const auto found = m_anchors.find(name);
        if (found == m_anchors.end() || m_builder.wantsKey())
            return fail(Message::tr("it uses the alias *%1, which cannot be resolved").arg(name));
        const Anchor& anchor = found->second;
        m_aliasNodes += anchor.nodes;
        m_aliasBytes += anchor.container ? weigh(anchor.container, m_builder.depth()) : anchor.scalar.size();
        if (m_aliasNodes > limits::aliasNodes || m_aliasBytes > limits::documentBytes)
            return fail(Message::tr("its aliases expand past the limit of %1 values").arg(limits::aliasNodes));
        if (anchor.container)
            m_builder.copy(anchor.container);
        else
            m_builder.scalar(plainScalarType(anchor.scalar), anchor.scalar, begin, end);
        return {};
    }

    /// The bytes of text that a copy would add; more than any limit if it would nest too deep.
    static std::uint64_t weigh(Value value, std::size_t depth)
    {
        if (depth > limits::documentDepth)
            return limits::documentBytes + 1;
        std::uint64_t bytes = value.key().size() + value.text().size();
        for (const Value child : value)
            bytes += weigh(child, depth + 1);
        return bytes;
    }

    CleanText m_clean;
    DocumentBuilder m_builder;
    yaml_parser_t m_parser;
    std::vector<Open> m_open;
    std::map<std::string, Anchor, std::less<>> m_anchors;
    std::size_t m_aliasNodes = 0;
    std::uint64_t m_aliasBytes = 0;
};

} // namespace

ValueType plainScalarType(std::string_view text)
{
    static const Pattern number(R"(^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$)");
    if (text.empty() || text == "null" || text == "~")
        return ValueType::Null;
    if (text == "true" || text == "false")
        return ValueType::Bool;
    return (isDigit(text[0]) || text[0] == '-') && isDigit(text.back()) && number.matches(text) ? ValueType::Number
                                                                                                : ValueType::String;
}

Result<DocumentPtr> parseYaml(std::string_view text, SourceRef source, std::size_t column)
{
    if (text.size() > limits::documentBytes)
        return fail(Message::tr("it is larger than the limit of %1").arg(formatBytes(limits::documentBytes)));
    return Reader(text, source, column).read();
}

} // namespace gs
