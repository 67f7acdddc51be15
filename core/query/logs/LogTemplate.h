#pragma once

#include "core/query/logs/LogRow.h"

#include <vector>

namespace gs {

/// The shape that many log records share: their words, with "*" for what varies.
struct LogTemplate {
    struct Word {
        std::string text;
        bool open = false; ///< Anything may follow `text`.

        bool fits(std::string_view word) const { return open ? word.starts_with(text) : word == text; }
    };

    LogLevel level = LogLevel::Unknown;
    std::string caller;
    std::vector<Word> words;

    /// `shape` is shapeOf() the row.
    bool fits(const LogRow& row, std::string_view shape) const;
    std::string text() const;
};

/// The leading words of a row's message, one space apart, with "*" for each number, address or generated name.
void shapeOf(const LogRow& row, std::string& shape);

} // namespace gs
