#pragma once

#include "core/document/Document.h"

namespace gs::paste {

class CleanText;

/// A range of CleanText::text().
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A value under construction. Unlike a Document it can be changed, since a paste gives an object bit by bit.
struct Field {
    std::string key;
    ValueType type = ValueType::Map;
    std::string text;
    Span span;
    std::vector<Field> children;

    /// The value's positions must count in the clean text.
    static Field of(Value value);

    const Field* find(std::string_view path) const;
    std::string_view textAt(std::string_view path) const;
    /// The field at a dotted path, made if need be.
    Field& make(std::string_view path, Span where, ValueType newType = ValueType::Map);
    /// An empty `value` sets nothing.
    void set(std::string_view path, std::string_view value, Span where, ValueType scalar = ValueType::String);
    /// A new map at the end of the list at `path`.
    Field& append(std::string_view path, Span where);
    void remove(std::string_view name);

    /// Takes in a later sighting: maps member by member, conditions by their type, and all else whole.
    void merge(const Field& later);
    DocumentPtr toDocument(const CleanText& clean, SourceRef wholeFile) const;
};

} // namespace gs::paste
