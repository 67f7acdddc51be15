#pragma once

#include <cstddef>
#include <string_view>

namespace gs {

/// What stands between a file's bytes and its text. Names lie, so this goes by content alone.
enum class Wrapping { None, Gzip, Xz, Bzip2, Zstd, Tar, Zip, SevenZip, Rar, Utf16LittleEndian, Utf16BigEndian };

/// How much of a file's start wrappingOf() needs.
constexpr std::size_t magicBytes = 512;

Wrapping wrappingOf(std::string_view start);

} // namespace gs
