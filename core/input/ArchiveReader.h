#pragma once

#include "core/input/ByteStream.h"
#include "core/input/Magic.h"

#include <optional>

struct archive;

namespace gs {

/// libarchive, reading from our own streams. It is given no way to touch the disk.
class ArchiveReader {
public:
    struct Entry {
        std::string path; ///< Relative, with forward slashes, and without "." or "..".
        bool leadsOutside = false; ///< It is a link to something that the archive does not hold.
        std::string sameAs; ///< For a hard link: the path of the earlier entry that holds its bytes.
    };

    /// A tar, or xz, bzip2 or zstd data as a single entry.
    ArchiveReader(ByteStream& source, Wrapping wrapping);
    /// A zip, 7z or rar, which need to seek.
    ArchiveReader(ContentPtr source, Wrapping wrapping);
    ~ArchiveReader();
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// The next file, hard link, or link that leads outside; nothing at the end.
    std::optional<Entry> next();
    /// Some bytes of the current entry; 0 at its end.
    Result<std::size_t> read(std::span<char> out);
    /// Why entries may be missing; empty if the archive was whole.
    const Message& damage() const { return m_damage; }

private:
    void open();
    long supply(const void** buffer);
    std::int64_t seek(std::int64_t offset, int whence);
    Message lastError() const;

    ::archive* m_archive;
    Wrapping m_wrapping;
    ByteStream* m_stream = nullptr;
    ContentPtr m_content;
    std::uint64_t m_position = 0;
    std::size_t m_trailingZeros = 0;
    std::vector<char> m_buffer;
    Message m_sourceError;
    Message m_damage;
    bool m_ended = false;
};

/// An entry's name as a path that stays inside the archive.
std::string cleanEntryPath(std::string_view name);

} // namespace gs
