#include "core/input/Magic.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace gs {

using namespace std::string_view_literals;

namespace {

/// The checksum also finds the oldest tars, which have no "ustar".
bool isTarHeader(std::string_view start)
{
    constexpr std::size_t checksumAt = 148;
    constexpr std::size_t checksumBytes = 8;
    if (start.size() < magicBytes || !contains(start, "\0"sv))
        return false;
    unsigned sum = 0;
    for (std::size_t at = 0; at < magicBytes; ++at)
        sum += static_cast<unsigned char>(at >= checksumAt && at < checksumAt + checksumBytes ? ' ' : start[at]);
    const std::string_view field = trimmed(start.substr(checksumAt, checksumBytes));
    unsigned stated = 0;
    std::from_chars(field.data(), field.data() + field.size(), stated, 8);
    return stated == sum || start.substr(257, 6) == "ustar\0"sv || start.substr(257, 8) == "ustar  \0"sv;
}

/// ASCII in UTF-16 with no byte order mark: every other byte is zero.
bool isUnmarkedUtf16(std::string_view start, std::size_t zeroAt)
{
    constexpr std::size_t sample = 32;
    if (start.size() < sample)
        return false;
    for (std::size_t at = 0; at < sample; at += 2) {
        const char letter = start[at + 1 - zeroAt];
        if (start[at + zeroAt] != '\0' || (!isSpace(letter) && (letter < ' ' || letter > '~')))
            return false;
    }
    return true;
}

} // namespace

Wrapping wrappingOf(std::string_view start)
{
    static constexpr std::array<std::pair<std::string_view, Wrapping>, 11> signatures{{
        {"\x1f\x8b\x08"sv, Wrapping::Gzip},
        {"\xfd\x37\x7a\x58\x5a\x00"sv, Wrapping::Xz},
        {"\x28\xb5\x2f\xfd"sv, Wrapping::Zstd},
        {"\x50\x2a\x4d\x18"sv, Wrapping::Zstd}, // the skippable frame that pzstd starts with
        {"PK\x03\x04"sv, Wrapping::Zip},
        {"PK\x07\x08PK\x03\x04"sv, Wrapping::Zip}, // the first of several volumes
        {"PK00PK\x03\x04"sv, Wrapping::Zip}, // the only one
        {"7z\xbc\xaf\x27\x1c"sv, Wrapping::SevenZip},
        {"Rar!\x1a\x07"sv, Wrapping::Rar},
        {"\xff\xfe"sv, Wrapping::Utf16LittleEndian},
        {"\xfe\xff"sv, Wrapping::Utf16BigEndian},
    }};
    for (const auto& [signature, wrapping] : signatures) {
        if (start.starts_with(signature))
            return wrapping;
    }
    if (start.starts_with("BZh") && start.size() >= 10 && start.substr(4, 6) == "1AY&SY")
        return Wrapping::Bzip2;
    if (isTarHeader(start))
        return Wrapping::Tar;
    if (isUnmarkedUtf16(start, 1))
        return Wrapping::Utf16LittleEndian;
    return isUnmarkedUtf16(start, 0) ? Wrapping::Utf16BigEndian : Wrapping::None;
}

} // namespace gs
