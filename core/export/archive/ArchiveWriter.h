#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// This folder uses nothing else of core, so that each writer can be built and tested alone.
namespace gs {

enum class ArchiveFormat : std::uint8_t { Zip, TarGz };

struct ArchiveMember {
    std::string path; ///< UTF-8, relative, with forward slashes.
    std::string bytes;
};

/// The bytes of an archive of plain files, or the library's words for what failed. It names no user of this machine.
/// `modified` is in seconds since 1970.
tl::expected<std::string, std::string> packArchive(ArchiveFormat format, const std::vector<ArchiveMember>& members,
                                                   std::int64_t modified);

/// "KArchive" or "libarchive".
std::string_view archiveWriterName();

} // namespace gs
