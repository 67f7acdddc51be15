#include "core/input/ArchiveReader.h"

#include "core/base/Text.h"
#include "core/input/ZipVolumes.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cstdio>

namespace gs {

namespace {

constexpr std::size_t tarBlockBytes = 512;

Message encrypted()
{
    return Message::tr("The archive is encrypted. Unpack it with its password and open the folder.");
}

/// What any other link leads to is read under its own name.
bool leadsOutside(std::string_view link, std::string_view target)
{
    return target.starts_with('/')
        || std::ranges::count(split(target, "/"), "..") > std::ranges::count(cleanEntryPath(link), '/');
}

} // namespace

std::string cleanEntryPath(std::string_view name)
{
    const std::string path = replaced(name, "\\", "/");
    std::vector<std::string> kept;
    for (const std::string_view part : split(path, "/")) {
        if (!part.empty() && part != "." && part != "..")
            kept.emplace_back(part);
    }
    return join(kept, "/");
}

ArchiveReader::ArchiveReader(ByteStream& source, Wrapping wrapping)
    : m_archive(archive_read_new())
    , m_wrapping(wrapping)
    , m_stream(&source)
{
    if (wrapping == Wrapping::Tar) {
        archive_read_support_format_tar(m_archive);
        archive_read_set_options(m_archive, "tar:read_concatenated_archives");
        // On macOS libarchive would otherwise fold "._" companions into the next entry.
        archive_read_set_options(m_archive, "tar:!mac-ext");
    } else {
        archive_read_support_format_raw(m_archive);
        archive_read_support_format_empty(m_archive);
        if (wrapping == Wrapping::Xz)
            archive_read_support_filter_xz(m_archive);
        else if (wrapping == Wrapping::Bzip2)
            archive_read_support_filter_bzip2(m_archive);
        else
            archive_read_support_filter_zstd(m_archive);
    }
    open();
}

ArchiveReader::ArchiveReader(ContentPtr source, Wrapping wrapping)
    : m_archive(archive_read_new())
    , m_wrapping(wrapping)
    , m_content(std::move(source))
{
    if (wrapping == Wrapping::SevenZip) {
        archive_read_support_format_7zip(m_archive);
    } else if (wrapping == Wrapping::Rar) {
        archive_read_support_format_rar(m_archive);
        archive_read_support_format_rar5(m_archive);
    } else if (const auto earlier = volumesBeforeLast(*m_content); earlier == 0U) {
        archive_read_support_format_zip(m_archive);
    } else {
        // The directory of a split zip counts positions by volume, so its entries are read as they come.
        archive_read_support_format_zip_streamable(m_archive);
        if (!earlier)
            m_damage = m_content->text(0, 4) == "PK\x07\x08" ? volumesMissing() : Message::tr("The zip is cut short.");
    }
    archive_read_set_seek_callback(m_archive, [](::archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
        return static_cast<ArchiveReader*>(self)->seek(offset, whence);
    });
    open();
}

ArchiveReader::~ArchiveReader()
{
    archive_read_free(m_archive);
}

void ArchiveReader::open()
{
    m_buffer.resize(blockBytes);
    archive_read_set_callback_data(m_archive, this);
    archive_read_set_read_callback(m_archive, [](::archive*, void* self, const void** buffer) -> la_ssize_t {
        return static_cast<ArchiveReader*>(self)->supply(buffer);
    });
    if (archive_read_open1(m_archive) < ARCHIVE_WARN) {
        m_damage = lastError();
        m_ended = true;
    }
}

long ArchiveReader::supply(const void** buffer)
{
    *buffer = m_buffer.data();
    if (m_stream) {
        const std::string_view bytes(m_buffer.data(), m_stream->read(m_buffer));
        const std::size_t lastUsed = bytes.find_last_not_of('\0');
        m_trailingZeros = lastUsed == bytes.npos ? m_trailingZeros + bytes.size() : bytes.size() - lastUsed - 1;
        if (bytes.empty())
            m_sourceError = m_stream->error();
        return long(bytes.size());
    }
    const std::size_t count = std::min<std::uint64_t>(m_buffer.size(), m_content->size() - m_position);
    if (const auto result = m_content->read(m_position, std::span(m_buffer).first(count)); !result) {
        m_sourceError = result.error();
        return ARCHIVE_FATAL;
    }
    m_position += count;
    return long(count);
}

std::int64_t ArchiveReader::seek(std::int64_t offset, int whence)
{
    const std::uint64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? m_position : m_content->size();
    m_position = std::min(base + std::uint64_t(offset), m_content->size());
    return std::int64_t(m_position);
}

Message ArchiveReader::lastError() const
{
    if (!m_sourceError.empty())
        return m_sourceError;
    const char* words = archive_error_string(m_archive);
    if (!words)
        return Message::tr("The archive is cut short or damaged.");
    if (containsIgnoringCase(words, "passphrase") || containsIgnoringCase(words, "encrypt"))
        return encrypted();
    if (containsIgnoringCase(words, "Unsupported ZIP compression method")) {
        return Message::
            tr("The zip uses the compression method %1, which cannot be read here. Unpack it with `unzip` or `7z x` and open the folder.")
                .arg(contains(words, "64") ? "Deflate64" : before(after(words, "("), ")"));
    }
    return Message::tr("The archive is cut short or damaged (%1).").arg(trimmed(words));
}

std::optional<ArchiveReader::Entry> ArchiveReader::next()
{
    while (!m_ended) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive, &entry);
        m_ended = status == ARCHIVE_EOF || status == ARCHIVE_FATAL;
        if (status == ARCHIVE_EOF) {
            if (!m_sourceError.empty())
                m_damage = m_sourceError;
            else if (m_wrapping == Wrapping::Tar && m_trailingZeros < tarBlockBytes && m_damage.empty())
                m_damage = Message::tr("The tar is cut short.");
        } else if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            // After a bad header libarchive looks for the next good one.
            if (m_damage.empty())
                m_damage = lastError();
        } else if (archive_entry_is_data_encrypted(entry)) {
            // Its name alone would pass for a file that was collected and is empty.
            m_damage = encrypted();
        } else {
            const char* name = archive_entry_pathname(entry);
            if (!name)
                name = archive_entry_pathname_utf8(entry);
            const std::string_view path = name ? name : "unnamed";
            const char* hardTarget = archive_entry_hardlink(entry);
            const char* softTarget = archive_entry_symlink(entry);
            if (hardTarget ? leadsOutside("", hardTarget) : softTarget && leadsOutside(path, softTarget))
                return Entry{cleanEntryPath(path), true};
            if (hardTarget)
                return Entry{cleanEntryPath(path), false, cleanEntryPath(hardTarget)};
            if (archive_entry_filetype(entry) == AE_IFREG && !path.ends_with('\\'))
                return Entry{cleanEntryPath(path)};
        }
    }
    return std::nullopt;
}

Result<std::size_t> ArchiveReader::read(std::span<char> out)
{
    if (m_ended && !m_damage.empty())
        return fail(m_damage);
    if (m_ended)
        return 0;
    // libarchive drops what a call has already copied if it then meets damage, so ask for little at a time.
    constexpr std::size_t step = std::size_t(64) * 1024;
    const la_ssize_t count = archive_read_data(m_archive, out.data(), std::min(out.size(), step));
    if (count >= 0)
        return std::size_t(count);
    m_ended = count == ARCHIVE_FATAL;
    // An entry of a zip fails by itself, but what it held is missing all the same.
    if (m_wrapping == Wrapping::Zip ? m_damage.empty() : m_ended)
        m_damage = lastError();
    return fail(lastError());
}

} // namespace gs
