// Parsing all of a gather's YAML takes eight times as long as inflating it. Tools write YAML in one regular block
// style, in which indentation alone shows where each object starts and what it is called. Whatever departs from that
// style goes to the real parser.

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/YamlParser.h"
#include "core/input/LineReader.h"
#include "core/parse/objects/ObjectSink.h"

namespace gs {

namespace {

constexpr std::size_t none = std::string_view::npos;

constexpr bool isKeyCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '-' || c == '.'
        || c == '/';
}

struct KeyLine {
    std::string_view key;
    std::string_view value;
};

std::optional<KeyLine> splitKey(std::string_view text)
{
    const auto length = std::size_t(std::ranges::find_if_not(text, isKeyCharacter) - text.begin());
    if (length == 0 || length == text.size() || text[length] != ':'
        || (length + 1 < text.size() && text[length + 1] != ' '))
        return std::nullopt;
    return KeyLine{text.substr(0, length), trimmed(text.substr(length + 1))};
}

/// A scalar that means just what it says, without its quotes.
std::optional<std::string_view> simpleScalar(std::string_view text)
{
    if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
        text = text.substr(1, text.size() - 2);
    const bool simple
        = std::ranges::all_of(text, [](char c) { return isKeyCharacter(c) || c == ':' || c == '~' || c == '+'; });
    return simple && text != "null" ? std::optional(text) : std::nullopt;
}

/// One bit for each key that an object, a list or a watch event can start with.
unsigned bitOfKey(std::string_view text)
{
    constexpr std::array<std::string_view, 6> keys{"apiVersion:", "kind:", "metadata:", "items:", "object:", "type:"};
    const auto key = std::ranges::find_if(keys, [text](std::string_view one) { return text.starts_with(one); });
    return key == keys.end() ? 0 : 1U << (key - keys.begin());
}

/// The lines of one block mapping: a document or a list's item.
struct Block {
    std::uint64_t begin = 0;
    std::size_t column = none;
    ObjectHead head;
    unsigned identifyingKeys = 0;
    bool irregular = false;
    bool hasItems = false;
    bool opensList = false; // the last key was "items" and its value follows
    bool opensBlock = false;
    bool inMetadata = false;
    std::size_t metadataColumn = none;
    std::size_t scalarColumn = none; // of an identifying key, whose value must not go on in the next line

    bool started() const { return column != none; }

    /// Output that is appended to a file has no "---" before it, and starts with a key that came before.
    bool repeatsKey(std::string_view text) const { return identifyingKeys & bitOfKey(text); }

    void take(std::size_t indent, std::string_view text)
    {
        if (indent > std::exchange(scalarColumn, none) || indent < column || text[0] == '\t' || text[0] == '\0')
            irregular = true;
        if (indent == column)
            takeOwn(text);
        else if (inMetadata && indent <= (metadataColumn = std::min(metadataColumn, indent)))
            takeMetadata(text);
    }

    void takeOwn(std::string_view text)
    {
        if (opensBlock && (text.starts_with("- ") || text == "-"))
            return;
        identifyingKeys |= bitOfKey(text);
        const auto line = splitKey(text);
        const std::string_view value = line ? line->value : "";
        if (!line || line->key == "object"
            || (contains("[{&*!", value.substr(0, 1)) && !value.empty() && value != "[]" && value != "{}")) {
            irregular = true;
            return;
        }
        opensBlock = value.empty();
        inMetadata = line->key == "metadata";
        opensList = line->key == "items" && opensBlock && head.name.empty();
        hasItems = hasItems || line->key == "items";
        if (line->key == "apiVersion" || line->key == "kind")
            identify(line->key == "kind" ? head.kind : head.apiVersion, value, column);
    }

    void takeMetadata(std::string_view text)
    {
        const auto line = splitKey(text);
        if (!line)
            irregular = irregular || !text.starts_with("- ");
        else if (line->key == "name" || line->key == "namespace")
            identify(line->key == "name" ? head.name : head.ns, line->value, metadataColumn);
        else if (line->key == "uid" || line->key == "resourceVersion")
            identify(line->key == "uid" ? head.uid : head.resourceVersion, line->value, metadataColumn);
    }

    void identify(std::string& field, std::string_view value, std::size_t keyColumn)
    {
        const auto simple = simpleScalar(value);
        irregular = irregular || !simple;
        field = simple.value_or("");
        scalarColumn = keyColumn;
    }
};

class Scanner {
public:
    explicit Scanner(ObjectSink& sink)
        : m_sink(sink)
        , m_content(*sink.file().content)
    {
    }

    void scan()
    {
        const std::string start = m_content.text(0, 8192).value_or("");
        LineReader lines(m_content, start.size() - withoutLeadingNoise(start).size());
        bool endsWithLineFeed = true;
        while (const auto line = lines.next()) {
            take(*line);
            endsWithLineFeed = lines.position() > line->offset + line->text.size();
        }
        if (!lines.problem().empty())
            m_sink.addDamage(lines.position(), lines.problem());

        // Keys are sorted, so a list whose kind never came has lost its end.
        const bool listIsOpen = m_item.started() && m_document.head.kind.empty();
        Block& last = m_item.started() ? m_item : m_document;
        if (last.started() && (m_sink.file().cut || (listIsOpen && !endsWithLineFeed))) {
            m_sink.addDamage(last.begin, Message::tr("the file is cut short"));
            last = {};
        } else if (listIsOpen) {
            m_sink.addDamage(m_content.size() - 1, Message::tr("the list has no end, so the file may be cut short"));
            m_itemMayBeCut = true;
        }
        last.irregular = last.irregular || !endsWithLineFeed || listIsOpen;
        endDocument(m_content.size());
    }

private:
    void take(const Line& line)
    {
        const std::size_t indent = line.text.find_first_not_of(' ');
        if (indent == none || line.text[indent] == '#')
            return;
        const std::string_view text = line.text.substr(indent);
        if (indent == 0 && (text.starts_with("---") || text.starts_with("...")) && (text.size() == 3 || text[3] == ' '))
            return endDocument(line.offset);

        if (indent == m_document.column && m_document.repeatsKey(text))
            endDocument(line.offset);
        if (!m_document.started()) {
            m_document = {line.offset + indent, indent};
            m_firstItem = m_sink.objectCount();
        }
        if (m_document.opensList && !m_document.irregular) {
            if (text.starts_with("- ") && indent <= (m_dashColumn = std::min(m_dashColumn, indent))) {
                endItem(line.offset);
                const std::size_t column = std::min(line.text.find_first_not_of(' ', indent + 1), line.text.size() - 1);
                m_item = {line.offset + column, column};
                return m_item.take(column, line.text.substr(column));
            }
            if (m_item.started() && (indent > m_dashColumn || !splitKey(text)))
                return m_item.take(indent, text);
            endItem(line.offset);
            m_document.irregular = indent != m_document.column;
        }
        m_document.take(indent, text);
    }

    void endItem(std::uint64_t end)
    {
        if (m_item.started()) {
            const std::size_t first = m_sink.objectCount();
            add(m_item, end);
            if (m_itemMayBeCut)
                m_sink.markPartial(first);
            m_splitItems = true;
        }
        m_item = {};
    }

    void endDocument(std::uint64_t end)
    {
        endItem(end);
        const bool isList
            = m_splitItems || (m_document.hasItems && m_document.head.name.empty() && !m_document.irregular);
        if (isList && m_document.irregular)
            parse(m_document, end); // only to report any damage outside the items
        if (isList)
            m_sink.endList(m_document.head, m_firstItem);
        else if (m_document.started())
            add(m_document, end);
        m_document = {};
        m_dashColumn = none;
        m_splitItems = false;
    }

    void add(const Block& block, std::uint64_t end)
    {
        const SourceRef source = sourceRange(m_sink.file().id, block.begin, end);
        if (!block.irregular && source.length <= limits::documentBytes)
            m_sink.addObject(block.head, {.source = source, .column = std::uint16_t(block.column)});
        else if (const DocumentPtr document = parse(block, end))
            m_sink.addParsed(document->root(), m_text, block.begin, block.column);
    }

    /// Null after reporting why not.
    DocumentPtr parse(const Block& block, std::uint64_t end)
    {
        const auto document
            = m_content.text(block.begin, std::min(end - block.begin, limits::documentBytes + 1))
                  .and_then([&](std::string text) {
                      m_text = std::move(text);
                      return parseYaml(m_text, sourceRange(m_sink.file().id, block.begin, end), block.column);
                  });
        if (!document)
            m_sink.addDamage(block.begin, document.error());
        return document.value_or(nullptr);
    }

    ObjectSink& m_sink;
    const Content& m_content;
    Block m_document;
    Block m_item;
    std::size_t m_dashColumn = none;
    std::size_t m_firstItem = 0;
    bool m_splitItems = false;
    bool m_itemMayBeCut = false;
    std::string m_text;
};

} // namespace

void scanYamlObjects(ObjectSink& sink)
{
    Scanner(sink).scan();
}

} // namespace gs
