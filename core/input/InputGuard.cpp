#include "core/input/InputGuard.h"

#include "core/input/FolderWalk.h"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace gs {

namespace fs = std::filesystem;

namespace {

bool isStandardInput(const fs::path& file)
{
    struct stat in = {};
    struct stat named = {};
    return ::fstat(STDIN_FILENO, &in) == 0 && ::stat(file.c_str(), &named) == 0 && in.st_dev == named.st_dev
        && in.st_ino == named.st_ino;
}

/// Compares files rather than names, which links, mounts and letter case all vary.
bool holds(const std::string& input, const fs::path& file)
{
    std::error_code ignored;
    for (const std::string& piece : splitPieces(input)) {
        for (fs::path place = file; place.has_relative_path(); place = place.parent_path()) {
            if (fs::equivalent(piece, place, ignored))
                return true;
        }
    }
    return false;
}

/// listFolder() follows the links that are directly in a folder.
bool linksTo(const std::string& folder, const fs::path& file)
{
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        if (std::error_code ignored; it->is_symlink(ignored) && holds(it->path(), file))
            return true;
    }
    return false;
}

} // namespace

Result<> checkIsNoPartOf(const std::string& input, const std::string& output)
{
    std::error_code missing;
    const fs::path file = fs::canonical(output, missing);
    if (missing || input.empty())
        return {};
    if (input == "-" ? isStandardInput(file) : holds(input, file) || linksTo(input, file))
        return fail(
            Message::tr("%1 is an input or a part of one, and is never replaced. Choose another name.").arg(output));
    return {};
}

} // namespace gs
