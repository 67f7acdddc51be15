#include "core/load/UserPacks.h"

#include "core/base/Text.h"
#include "core/input/CleanContent.h"
#include "core/input/Decoders.h"

#include <QStandardPaths>

#include <algorithm>
#include <filesystem>

namespace gs {

namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t largestPack = std::uint64_t(4) * 1024 * 1024;

Message about(const std::string& path, const Message& what)
{
    return Message::joined({Message::verbatim(path), what}, ": ");
}

/// Editors and version control keep their own files under names that start with a dot.
Result<std::vector<std::string>> packFilesAt(const std::string& path)
{
    std::error_code error;
    if (!fs::is_directory(path, error))
        return std::vector{path};
    std::vector<std::string> files;
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = lowerCase(entry->path().filename().string());
        std::error_code ignored;
        if (name.starts_with('.'))
            entry.disable_recursion_pending();
        else if ((name.ends_with(".yaml") || name.ends_with(".yml")) && !entry->is_directory(ignored))
            files.push_back(entry->path().string());
    }
    if (error)
        return fail(about(path, Message::verbatim(error.message())));
    if (files.empty() && path != userPackFolder())
        return fail(about(path, Message::tr("the folder holds no pack named *.yaml or *.yml")));
    std::ranges::sort(files);
    return files;
}

Result<PackText> readPackFile(const std::string& path)
{
    std::error_code error;
    if (fs::is_other(path, error))
        return fail(about(path, Message::tr("a pack must be a regular file")));
    const std::uint64_t size = fs::file_size(path, error);
    if (error)
        return fail(about(path, Message::verbatim(error.message())));
    FunctionStream saved = streamOf(diskContent(path, size));
    const Wrapping wrapping = wrappingOf(saved.peek(magicBytes));
    const bool isUtf16 = wrapping == Wrapping::Utf16LittleEndian || wrapping == Wrapping::Utf16BigEndian;
    const std::unique_ptr<ByteStream> decoded = isUtf16 ? decodedStream(saved, wrapping) : nullptr;
    if (size > largestPack)
        return fail(about(path, Message::tr("it is larger than the limit of %1").arg(formatBytes(largestPack))));
    ByteStream& stream = decoded ? *decoded : saved;
    // Two bytes of UTF-16 are at most three of UTF-8.
    std::string bytes(2 * size + 1, '\0');
    bytes.resize(stream.read(bytes));
    if (!stream.error().empty())
        return fail(about(path, stream.error()));
    return PackText{path, cleanContent(memoryContent(std::move(bytes)), Saver::Tool)->text().value_or("")};
}

} // namespace

std::string userPackFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString()
        + "/gatherscope/signatures";
}

UserKnowledge UserKnowledge::read(const std::vector<std::string>& paths)
{
    std::vector<std::string> all = paths;
    if (std::error_code ignored; fs::exists(userPackFolder(), ignored))
        all.insert(all.begin(), userPackFolder());
    return readOnly(all);
}

UserKnowledge UserKnowledge::readOnly(const std::vector<std::string>& paths)
{
    UserKnowledge result{Knowledge::builtIn(), {}};
    std::vector<PackText> packs;
    for (const std::string& path : paths) {
        const auto files = packFilesAt(path);
        if (!files)
            result.errors.push_back(files.error());
        for (const std::string& file : files.value_or(std::vector<std::string>())) {
            auto pack = readPackFile(file);
            if (!pack)
                result.errors.push_back(pack.error());
            // A pack that is named twice, or also copied into the user's folder, does not clash with itself.
            else if (std::ranges::count(packs, pack->text, &PackText::text) == 0)
                packs.push_back(std::move(*pack));
        }
    }
    if (const auto all = Knowledge::withPacks(packs)) {
        result.knowledge = *all;
        return result;
    }
    std::vector<PackText> good;
    for (PackText& pack : packs) {
        good.push_back(std::move(pack));
        if (const auto grown = Knowledge::withPacks(good)) {
            result.knowledge = *grown;
        } else {
            result.errors.push_back(grown.error());
            good.pop_back();
        }
    }
    return result;
}

Result<KnowledgePtr> UserKnowledge::whole() const
{
    if (!errors.empty())
        return fail(Message::joined(errors, "\n"));
    return knowledge;
}

} // namespace gs
