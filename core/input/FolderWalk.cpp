#include "core/input/FolderWalk.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/Magic.h"
#include "core/input/ZipVolumes.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace gs {

namespace fs = std::filesystem;

namespace {

/// "ab" after "aa", "010" after "009"; empty when the counter runs out.
std::string nextCounter(std::string counter)
{
    for (auto digit = counter.rbegin(); digit != counter.rend(); ++digit) {
        if (*digit != '9' && *digit != 'z') {
            ++*digit;
            return counter;
        }
        *digit = *digit == '9' ? '0' : 'a';
    }
    return {};
}

Wrapping wrappingOfFile(const std::string& path)
{
    return wrappingOf(contentOfPieces({path})->text(0, magicBytes).value_or(""));
}

std::vector<std::string> piecesFrom(const std::string& stem, std::string counter)
{
    std::vector<std::string> pieces;
    std::error_code ignored;
    for (; !counter.empty() && fs::is_regular_file(stem + counter, ignored); counter = nextCounter(counter))
        pieces.push_back(stem + counter);
    if (pieces.size() < 2)
        return {};
    // "gather-01" and "gather-02" that each start as an archive are two archives. A piece of a plain tar can start
    // on a header by chance, but then the piece before it has no end mark.
    const Wrapping first = wrappingOfFile(pieces[0]);
    const ContentPtr content = contentOfPieces({pieces[0]});
    const bool openTar = first == Wrapping::Tar
        && content->text(content->size() - std::min<std::uint64_t>(content->size(), 1024)).value_or("")
            != std::string(1024, '\0');
    if (first == Wrapping::None || (wrappingOfFile(pieces[1]) != Wrapping::None && !openTar))
        return {};
    return pieces;
}

bool isWithin(const fs::path& path, const fs::path& folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class Walk {
public:
    Walk(const fs::path& root, const Job& job)
        : m_job(job)
    {
        std::error_code ignored;
        m_root = fs::canonical(root, ignored);
        enter(root, "");
    }

    std::vector<DiskFile> files;

private:
    void enter(const fs::path& folder, const std::string& prefix)
    {
        std::error_code error;
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error))
            entries.push_back(*it);
        if (error)
            files.push_back({prefix, nullptr, Message::tr("The folder cannot be read: %1").arg(error.message())});
        std::ranges::sort(entries, {}, [](const fs::directory_entry& entry) { return entry.path().native(); });

        std::set<std::string> laterPieces;
        for (const fs::directory_entry& entry : entries) {
            const std::string path = prefix + entry.path().filename().string();
            if (m_job.stopped() || files.size() > limits::entries)
                return;
            if (isMacCompanion(path) || laterPieces.contains(entry.path()) || !mayFollow(entry, path, prefix.empty()))
                continue;
            if (entry.is_directory(error)) {
                enter(entry.path(), path + '/');
            } else if (entry.is_regular_file(error)) {
                const std::vector<std::string> pieces = splitPieces(entry.path());
                laterPieces.insert(pieces.begin() + 1, pieces.end());
                files.push_back({path, contentOfPieces(pieces), {}});
            } else {
                files.push_back({path, nullptr, Message::tr("Not read, because it is not an ordinary file.")});
            }
        }
    }

    bool mayFollow(const fs::directory_entry& entry, const std::string& path, bool atTop)
    {
        std::error_code error;
        if (!entry.is_symlink(error))
            return true;
        const fs::path target = fs::canonical(entry.path(), error);
        if (!error && isWithin(target, m_root))
            return false; // read under its own name
        if (!error && atTop && !isWithin(m_root, target))
            return true;
        files.push_back({path, nullptr, Message::tr("This link was not followed.")});
        return false;
    }

    const Job& m_job;
    fs::path m_root;
};

} // namespace

std::vector<DiskFile> listFolder(const std::string& folder, const Job& job)
{
    return Walk(folder, job).files;
}

std::vector<std::string> splitPieces(const std::string& path)
{
    static const Pattern counted(R"((?:\d{2,4}|(?:[._-]|part|/x|^x|\.(?:tar|t?gz|xz|zip))\K[a-z]{2,3})$)");
    if (auto volumes = zipVolumes(path); !volumes.empty())
        return volumes;
    const auto match = counted.find(path);
    if (!match || path.ends_with(".log") || path.ends_with(".gz"))
        return {path};
    const std::size_t width = match->front().size();
    const std::string stem = path.substr(0, path.size() - width);
    const std::string zero(width, isDigit(path.back()) ? '0' : 'a');
    for (const std::string& first : {zero, nextCounter(zero)}) {
        if (auto pieces = piecesFrom(stem, first); std::ranges::count(pieces, path) > 0)
            return pieces;
    }
    return {path};
}

std::string absoluteInputPath(const std::string& path)
{
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(splitPieces(path).front(), ignored);
    // After a link, ".." does not undo the name before it.
    if (std::ranges::count(whole, "..") > 0)
        return std::filesystem::weakly_canonical(whole, ignored);
    return whole.lexically_normal();
}

ContentPtr contentOfPieces(const std::vector<std::string>& pieces)
{
    std::vector<ContentPtr> contents;
    for (const std::string& piece : pieces) {
        std::error_code error;
        const std::uint64_t size = fs::file_size(piece, error);
        // A file whose size cannot be learnt gets one byte, so that reading it reports the cause.
        contents.push_back(diskContent(fs::absolute(piece), error ? 1 : size));
    }
    return joinedContent(std::move(contents));
}

bool isMacCompanion(std::string_view path)
{
    const std::string_view name = baseName(path);
    return name.starts_with("._") || name == ".DS_Store" || name == "__MACOSX" || contains(path, "__MACOSX/");
}

} // namespace gs
