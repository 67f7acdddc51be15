#pragma once

#include <cstdint>
#include <string_view>

namespace gs {

/// What the text around a word makes of it.
enum class WordPlace : std::uint8_t {
    Sentence,
    Key, ///< Of a map, or of a field in a log line.
    Constant, ///< The value of a key such as `reason`, which programs choose.
    Value, ///< Anywhere else: after a key, flag or noun, in quotes, or in a URL, path or table.
};

/// `word` is a view into `text`.
WordPlace placeOf(std::string_view text, std::string_view word);

/// Whether what precedes a hexadecimal number says that it is a digest. A key looks just the same.
bool isLabelledAsDigest(std::string_view text, std::string_view number);

/// Whether `word` is a label of an API group, a field's path or a source file, rather than of a Service's name.
bool isInDottedTerm(std::string_view text, std::string_view word);

} // namespace gs
