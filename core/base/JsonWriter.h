#pragma once

#include "core/base/Message.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gs {

/// Writes JSON in the order it is given, so the same input gives the same bytes. Invalid UTF-8 is replaced.
///
///     json.object([&] {
///         json.field("start", attempt.start); // an empty optional is null
///         json.key("tasks").array([&] { ... });
///     });
class JsonWriter {
public:
    /// An `indent` of 0 writes a single line.
    explicit JsonWriter(int indent = 2)
        : m_indent(indent)
    {
    }

    template <typename Members>
    void object(const Members& members)
    {
        open('{');
        members();
        close('}');
    }

    template <typename Items>
    void array(const Items& items)
    {
        open('[');
        items();
        close(']');
    }

    JsonWriter& key(std::string_view name);
    template <typename T>
    void field(std::string_view name, const T& content)
    {
        key(name).value(content);
    }

    void null() { raw("null"); }
    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(bool flag) { raw(flag ? "true" : "false"); }
    void value(double number);
    void value(Time time) { value(formatTime(time)); }
    /// In English; an empty message is null.
    void value(const Message& message);
    template <std::integral Number>
    void value(Number number)
    {
        raw(std::to_string(number));
    }
    template <typename T>
    void value(const std::optional<T>& content)
    {
        content ? value(*content) : null();
    }
    template <typename T>
    void value(const std::vector<T>& items)
    {
        array([&] {
            for (const T& item : items)
                value(item);
        });
    }
    /// A value that is JSON already.
    void raw(std::string_view json);

    /// What was written since the last call. A finished top-level value ends with a line feed, unless `indent` is 0.
    std::string take();

private:
    void open(char bracket);
    void close(char bracket);
    void beginValue();
    void breakLine();

    std::string m_out;
    int m_indent;
    int m_depth = 0;
    bool m_first = true;
    bool m_afterKey = false;
};

/// `text` as a JSON string literal.
std::string jsonQuoted(std::string_view text);

} // namespace gs
