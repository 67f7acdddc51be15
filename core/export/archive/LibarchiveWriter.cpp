#include "core/export/archive/ArchiveWriter.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace gs {

namespace {

constexpr mode_t plainFilePermissions = 0644;

la_ssize_t append(archive* /*writer*/, void* out, const void* bytes, std::size_t count)
{
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
    return la_ssize_t(count);
}

bool setFormat(archive* writer, ArchiveFormat format)
{
    if (format == ArchiveFormat::Zip)
        return archive_write_set_format_zip(writer) == ARCHIVE_OK;
    // GNU long names rather than pax headers, which KTar, and so KDE's own archive viewer, cannot read.
    return archive_write_set_format_gnutar(writer) == ARCHIVE_OK && archive_write_add_filter_gzip(writer) == ARCHIVE_OK
        && archive_write_set_filter_option(writer, "gzip", "timestamp", nullptr) == ARCHIVE_OK;
}

bool writeMember(archive* writer, const ArchiveMember& member, std::int64_t modified)
{
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), member.path.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), plainFilePermissions);
    archive_entry_set_size(entry.get(), la_int64_t(member.bytes.size()));
    archive_entry_set_mtime(entry.get(), modified, 0);
    return archive_write_header(writer, entry.get()) >= ARCHIVE_WARN
        && archive_write_data(writer, member.bytes.data(), member.bytes.size()) == la_ssize_t(member.bytes.size());
}

} // namespace

tl::expected<std::string, std::string> packArchive(ArchiveFormat format, const std::vector<ArchiveMember>& members,
                                                   std::int64_t modified)
{
    std::string out;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    bool written = setFormat(writer.get(), format)
        && archive_write_set_bytes_in_last_block(writer.get(), 1) == ARCHIVE_OK
        && archive_write_open(writer.get(), &out, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const ArchiveMember& member : members)
        written = written && writeMember(writer.get(), member, modified);
    if (written && archive_write_close(writer.get()) == ARCHIVE_OK)
        return out;
    const char* reason = archive_error_string(writer.get());
    return tl::unexpected(std::string(reason ? reason : "libarchive gave no reason"));
}

std::string_view archiveWriterName()
{
    return "libarchive";
}

} // namespace gs
