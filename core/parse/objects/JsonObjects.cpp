// A JSON file may be one object, a list of any size, or the endless concatenation that `oc get -w` prints. Brackets
// are matched here to cut it into objects, and each object goes to the real parser.

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/parse/objects/ObjectSink.h"

namespace gs {

namespace {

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
        for (std::uint64_t offset = start.size() - withoutLeadingNoise(start).size(); offset < m_content.size();) {
            const auto block = m_content.text(offset, blockBytes - offset % blockBytes);
            if (!block)
                return m_sink.addDamage(offset, block.error());
            for (const char c : *block)
                take(c, offset++);
        }
        if (m_depth > 0)
            m_sink.addDamage(m_depth > m_itemDepth && m_inItems ? m_itemBegin : m_begin,
                             Message::tr("the file is cut short"));
    }

private:
    void take(char c, std::uint64_t offset)
    {
        const char previous = std::exchange(m_previous, c);
        if (m_inString && c != '\n') {
            m_inString = m_escaped || c != '"';
            m_escaped = !m_escaped && c == '\\';
            if (m_depth == 1 && m_inString && m_lastKey.size() < 8)
                m_lastKey += c;
            return;
        }
        if (c == '\n') {
            m_brokenLine = m_brokenLine || (m_inString && m_depth > 0);
            m_inString = m_escaped = false;
        } else if (c == '"' && m_depth > 0) {
            m_inString = true;
            m_lastKey.clear();
        } else if (c == '{' || c == '[') {
            // In a stream, a record that was cut is followed by one that starts in the first column.
            if (c == '{' && previous == '\n' && m_depth > 0
                && (m_brokenLine
                    || (!m_inItems && m_significant != ',' && m_significant != ':' && m_significant != '['))) {
                m_sink.addDamage(m_begin, Message::tr("it is cut short"));
                m_depth = 0;
            }
            open(c, offset);
        } else if ((c == '}' || c == ']') && m_depth > 0) {
            close(offset + 1);
        }
        if (!isSpace(c))
            m_significant = c;
    }

    void open(char bracket, std::uint64_t offset)
    {
        if (m_depth == 0) {
            m_begin = offset;
            m_firstItem = m_sink.objectCount();
            m_itemsBegin = m_itemsEnd = 0;
            m_inItems = m_brokenLine = false;
        }
        if (m_inItems && m_depth == m_itemDepth)
            m_itemBegin = offset;
        ++m_depth;
        if (bracket == '[' && (m_depth == 1 || (m_depth == 2 && !m_inItems && m_lastKey == "items"))) {
            m_inItems = true;
            m_itemDepth = m_depth;
            m_itemsBegin = offset + 1;
        }
    }

    void close(std::uint64_t end)
    {
        --m_depth;
        if (m_inItems && m_depth == m_itemDepth) {
            add(m_itemBegin, end);
        } else if (m_inItems && m_depth < m_itemDepth) {
            m_inItems = false;
            m_itemsEnd = end - 1;
        }
        if (m_depth == 0 && m_itemsEnd == 0)
            add(m_begin, end);
        else if (m_depth == 0 && m_itemDepth == 2)
            endList(end);
    }

    void add(std::uint64_t begin, std::uint64_t end)
    {
        const auto document = m_content.text(begin, std::min(end - begin, limits::documentBytes + 1))
                                  .and_then([&](const std::string& text) {
                                      return parseJson(text, sourceRange(m_sink.file().id, begin, end));
                                  });
        if (document)
            m_sink.addParsed((*document)->root());
        else
            m_sink.addDamage(begin, document.error());
    }

    void endList(std::uint64_t end)
    {
        const auto piece = [&](std::uint64_t from, std::uint64_t to) {
            return m_content.text(from, std::min(to - from, limits::documentBytes)).value_or("");
        };
        const auto envelope = parseJson(piece(m_begin, m_itemsBegin) + piece(m_itemsEnd, end));
        if (!envelope)
            return m_sink.addDamage(m_begin, envelope.error());
        const ObjectHead head = ObjectHead::of((*envelope)->root());
        if (head.name.empty())
            m_sink.endList(head, m_firstItem);
        else
            add(m_begin, end); // an object that happens to have a member "items"
    }

    ObjectSink& m_sink;
    const Content& m_content;
    std::uint64_t m_depth = 0;
    std::uint64_t m_itemDepth = 0;
    std::uint64_t m_begin = 0;
    std::uint64_t m_itemBegin = 0;
    std::uint64_t m_itemsBegin = 0;
    std::uint64_t m_itemsEnd = 0;
    std::size_t m_firstItem = 0;
    std::string m_lastKey;
    char m_previous = '\n';
    char m_significant = '\n';
    bool m_inString = false;
    bool m_escaped = false;
    bool m_inItems = false;
    bool m_brokenLine = false;
};

} // namespace

void scanJsonObjects(ObjectSink& sink)
{
    Scanner(sink).scan();
}

} // namespace gs
