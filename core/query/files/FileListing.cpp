#include "core/query/files/FileListing.h"

#include "core/base/Text.h"

namespace gs {

namespace {

std::string_view withLastFolder(std::string_view path)
{
    return path.substr(0, path.rfind('/') + 1);
}

std::string_view sharedFolder(std::string_view a, std::string_view b)
{
    return withLastFolder({a.begin(), std::ranges::mismatch(a, b).in1});
}

} // namespace

std::string browsingPath(const Snapshot& snapshot, const SourceFile& file)
{
    if (snapshot.inputs().size() == 1)
        return file.path;
    std::string_view input = snapshot.inputs()[file.input].name;
    consumeSuffix(input, "/");
    return concat(std::to_string(file.input + 1), " ", baseName(input), "/", file.path);
}

std::vector<FileEntry> listFolder(const Snapshot& snapshot, std::string_view folder)
{
    std::map<std::string, FileEntry> folders;
    std::vector<FileEntry> entries;
    for (const auto& index : snapshot.files()) {
        const std::string path = browsingPath(snapshot, index->file);
        std::string_view rest = path;
        if (!consumePrefix(rest, folder))
            continue;
        if (!contains(rest, "/")) {
            entries.push_back({std::string(rest), index->file.id, 1, index->file.content->size()});
            continue;
        }
        FileEntry& entry = folders[std::string(before(rest, "/"))];
        entry.name = std::string(entry.files == 0 ? withLastFolder(rest) : sharedFolder(entry.name, rest));
        ++entry.files;
        entry.bytes += index->file.content->size();
    }
    for (auto& [name, entry] : folders)
        entries.push_back(std::move(entry));
    std::ranges::sort(entries, {},
                      [](const FileEntry& e) { return std::pair(e.file != FileId::None, std::string_view(e.name)); });
    return entries;
}

std::string folderAbove(const Snapshot& snapshot, std::string_view folder)
{
    while (consumeSuffix(folder, "/")) {
        folder = withLastFolder(folder);
        if (listFolder(snapshot, folder).size() > 1)
            break;
    }
    return std::string(folder);
}

std::vector<FileEntry> findFiles(const Snapshot& snapshot, const WordFilter& words)
{
    std::vector<FileEntry> entries;
    for (const auto& index : snapshot.files()) {
        std::string path = browsingPath(snapshot, index->file);
        if (words.matches(std::array<std::string_view, 1>{path}))
            entries.push_back({std::move(path), index->file.id, 1, index->file.content->size()});
    }
    std::ranges::sort(entries, {}, &FileEntry::name);
    return entries;
}

Result<FilePreview> FilePreview::of(const SourceFile& file)
{
    constexpr std::uint64_t shownBytes = 2 * blockBytes;
    const auto text = file.content->text(0, shownBytes);
    if (!text)
        return fail(text.error());
    if (text->find('\0') != std::string::npos)
        return fail(Message::tr("This is a binary file of %1.").arg(formatBytes(file.content->size())));
    return FilePreview{printable(validUtf8(*text)), text->size() == file.content->size()};
}

} // namespace gs
