#pragma once

#include "core/base/Time.h"
#include "core/document/SourceRef.h"

#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gs {

class Document;

enum class ValueType : std::uint8_t { Missing, Null, Bool, Number, String, List, Map };

/// A place in a Document, valid as long as the document. Asking for what is not there gives a Missing value, so
/// lookups can be chained. Scalars keep their text: 4.10 is not 4.1.
class Value {
public:
    class Iterator;

    Value() = default;
    Value(const Document* document, std::uint32_t index)
        : m_document(document)
        , m_index(index)
    {
    }

    ValueType type() const;
    /// Neither missing nor null.
    explicit operator bool() const { return type() > ValueType::Null; }
    bool isMap() const { return type() == ValueType::Map; }
    bool isList() const { return type() == ValueType::List; }

    /// A member of a map. The key may hold dots.
    Value operator[](std::string_view key) const;
    /// Follows "status.conditions" through maps.
    Value at(std::string_view path) const;
    /// An entry of a list or map by position. Takes time in proportion to `index`.
    Value item(std::size_t index) const;
    /// The first entry of a list whose member `key` has this text.
    Value findItem(std::string_view key, std::string_view text) const;

    /// The entries of a list, or the members of a map in their written order.
    Iterator begin() const;
    Iterator end() const;
    std::size_t size() const;
    bool empty() const { return size() == 0; }

    /// The key of a map's member.
    std::string_view key() const;
    /// A scalar's text; empty for anything else, and for null.
    std::string_view text() const;
    std::string string() const { return std::string(text()); }
    std::optional<std::int64_t> integer() const;
    std::optional<Time> time() const;
    /// The boolean true, or the text "True" of a condition's status.
    bool isTrue() const;

    /// From the key, if there is one, to the end of the value. In an encoded document, the whole encoded text.
    SourceRef source() const;
    /// The value does not stand in the file as it is, but in base64 or inside quotes.
    bool isEncoded() const;

private:
    const Document* m_document = nullptr;
    std::uint32_t m_index = 0;
};

class Value::Iterator {
public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Value;
    using difference_type = std::ptrdiff_t;
    using reference = Value;
    using pointer = void;

    Iterator() = default;
    Iterator(const Document* document, std::uint32_t index)
        : m_document(document)
        , m_index(index)
    {
    }

    Value operator*() const { return {m_document, m_index}; }
    Iterator& operator++();
    Iterator operator++(int);
    bool operator==(const Iterator&) const = default;

private:
    const Document* m_document = nullptr;
    std::uint32_t m_index = 0;
};

/// A parsed YAML or JSON value in which every node knows the bytes it came from.
class Document {
public:
    Value root() const { return m_nodes.empty() ? Value() : Value(this, 0); }

private:
    friend class Value;
    friend class Value::Iterator;
    friend class DocumentBuilder;

    /// Nodes are stored in document order; a node's children follow it.
    struct Node {
        ValueType type;
        std::uint32_t next; // the node after this one's last descendant
        std::uint32_t size; // children, or bytes of text
        std::uint32_t keyAt; // in m_text; the text follows the key
        std::uint32_t keySize;
        std::uint32_t begin; // from m_source.offset
        std::uint32_t end;
    };

    std::vector<Node> m_nodes;
    std::string m_text;
    SourceRef m_source;
    bool m_encoded = false;
};

using DocumentPtr = std::shared_ptr<const Document>;

/// Makes a Document from the top down. Inside a map, call key() before each value.
class DocumentBuilder {
public:
    /// Positions count from `source.offset`. If `encoded`, they are ignored and every node refers to all of `source`.
    explicit DocumentBuilder(SourceRef source = {}, bool encoded = false);

    DocumentBuilder& key(std::string_view name, std::optional<std::uint32_t> begin = std::nullopt);
    void scalar(ValueType type, std::string_view text, std::uint32_t begin = 0, std::uint32_t end = 0);
    void string(std::string_view text) { scalar(ValueType::String, text); }
    /// Starts a List or Map and returns it. The value can be read once it is closed, until finish().
    Value open(ValueType type, std::uint32_t begin = 0);
    /// With no `end`, the container ends where its last child does.
    void close(std::optional<std::uint32_t> end = std::nullopt);
    /// Adds a copy of `value`, with its position if that lies within this builder's source.
    void copy(Value value);

    std::size_t depth() const { return m_open.size(); }
    std::size_t nodeCount() const { return m_document->m_nodes.size(); }
    /// The innermost open container is a map, and key() has not been called for its next member.
    bool wantsKey() const;
    /// Closes what is still open.
    DocumentPtr finish();

private:
    void add(ValueType type, std::string_view text, std::uint32_t begin, std::uint32_t end);

    std::shared_ptr<Document> m_document;
    std::vector<std::uint32_t> m_open;
    std::optional<std::uint32_t> m_keyAt;
    std::optional<std::uint32_t> m_keyBegin;
    std::uint32_t m_lastEnd = 0;
};

} // namespace gs
