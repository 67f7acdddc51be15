#include "core/base/WholeFile.h"

#include <QRandomGenerator>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace gs {

namespace fs = std::filesystem;

namespace {

tl::unexpected<Message> cannotWrite(const std::string& path, int error)
{
    return fail(Message::tr("%1 cannot be written: %2").arg(path).arg(std::generic_category().message(error)));
}

/// Unlike fs::canonical(), this also follows a link whose target does not exist yet. checkReplaceable() rules out
/// loops.
fs::path behindLinks(fs::path path)
{
    for (std::error_code error; fs::is_symlink(path, error);) {
        const fs::path target = fs::read_symlink(path, error);
        if (error)
            break;
        path = path.parent_path() / target;
    }
    return path;
}

/// Fails if the name is taken, even if that happened a moment ago.
bool giveNewName(const fs::path& from, const fs::path& to)
{
    if (::link(from.c_str(), to.c_str()) == 0)
        return true;
    // FAT and some network file systems have no hard links.
    if (errno != EEXIST && ::access(to.c_str(), F_OK) != 0)
        return ::rename(from.c_str(), to.c_str()) == 0;
    errno = EEXIST;
    return false;
}

} // namespace

bool writeAll(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(std::size_t(count));
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            ::poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

Result<> checkReplaceable(const std::string& path)
{
    struct stat old = {};
    if (::stat(path.c_str(), &old) != 0)
        return errno == ENOENT ? Result<>() : cannotWrite(path, errno);
    if (!S_ISREG(old.st_mode))
        return fail(Message::tr("%1 is not a regular file, and is never replaced. Choose another name.").arg(path));
    return ::access(path.c_str(), W_OK) == 0 ? Result<>() : cannotWrite(path, errno);
}

Result<> writeWholeFile(const std::string& path, std::string_view bytes, Overwrite overwrite, Readers readers)
{
    if (auto replaceable = checkReplaceable(path); !replaceable)
        return replaceable;
    const fs::path target = behindLinks(path);
    const fs::path partial
        = target.parent_path() / (".gatherscope-" + std::to_string(QRandomGenerator::system()->generate64()));
    struct stat old = {};
    const bool inherits = readers == Readers::Usual && ::stat(target.c_str(), &old) == 0;
    const mode_t mode = readers == Readers::Usual && !inherits ? DEFFILEMODE : S_IRUSR | S_IWUSR;
    const int descriptor = ::open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0)
        return cannotWrite(path, errno);
    // Where the old file's group cannot be kept, its rights must not go to another group.
    if (inherits) {
        const bool sameGroup = ::fchown(descriptor, uid_t(-1), old.st_gid) == 0;
        ::fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXO | (sameGroup ? S_IRWXG : 0)));
    }

    // A network file system may report a full disk as late as on closing.
    int error = writeAll(descriptor, bytes) && (::fsync(descriptor) == 0 || errno == EINVAL) ? 0 : errno;
    if (::close(descriptor) != 0 && error == 0)
        error = errno;
    if (error == 0
        && !(overwrite == Overwrite::Allow ? ::rename(partial.c_str(), target.c_str()) == 0
                                           : giveNewName(partial, target)))
        error = errno;
    ::unlink(partial.c_str());
    return error == 0 ? Result<>() : cannotWrite(path, error);
}

} // namespace gs
