#pragma once

#include "core/input/Content.h"

// The one place where text as it was saved becomes the text that the tool printed. Readers and views see only the
// clean text, and positions count in it. What is cited to the outside goes back to the saved file through here.
namespace gs {

enum class Saver : std::uint8_t {
    Tool, ///< A file of a gather: only byte order marks, line ends and escape sequences are undone.
    Person, ///< Also typography, wrapping, prefixes and tabs.
};

/// Reads `saved` once, and returns it itself if it is binary or needs no cleaning. Otherwise the result cleans a
/// stretch whenever that is read, so it takes little memory whatever its size.
ContentPtr cleanContent(ContentPtr saved, Saver saver);
/// The same for a few lines.
std::string cleanText(std::string saved);

/// What `content` was cleaned from, or `content` itself.
ContentPtr savedContent(const ContentPtr& content);

struct ByteRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// Where a range of `content` stands in savedContent(), and the reverse.
Result<ByteRange> savedRange(const Content& content, ByteRange clean);
Result<ByteRange> cleanRange(const Content& content, ByteRange saved);

/// A place in a saved file, as an editor shows it.
struct SavedPlace {
    std::uint64_t line = 0; ///< From 1.
    std::string lead; ///< What stands before it in its line.
};

Result<SavedPlace> savedPlace(const Content& content, std::uint64_t cleanOffset);

} // namespace gs
