#pragma once

#include <compare>
#include <cstdint>

namespace gs {

/// An index into Snapshot::files(). Files are only ever added, so an id holds in every later snapshot of a case.
enum class FileId : std::uint32_t { None = UINT32_MAX };

/// The bytes that a fact was read from, counted in the decompressed file.
struct SourceRef {
    FileId file = FileId::None;
    std::uint32_t length = 0;
    std::uint64_t offset = 0;

    bool valid() const { return file != FileId::None; }
    std::uint64_t end() const { return offset + length; }
    bool operator==(const SourceRef&) const = default;
};

inline SourceRef sourceRange(FileId file, std::uint64_t begin, std::uint64_t end)
{
    return {file, end - begin > UINT32_MAX ? UINT32_MAX : std::uint32_t(end - begin), begin};
}

} // namespace gs
