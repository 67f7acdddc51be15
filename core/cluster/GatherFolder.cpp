#include "core/cluster/GatherFolder.h"

#include "core/base/Text.h"
#include "core/base/WholeFile.h"
#include "core/cluster/Connection.h"

#include <QCryptographicHash>
#include <QUrl>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gs::live {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t longestFileName = 240;
constexpr int hashDigits = 12;
constexpr int timestampDigits = 6;

/// With the folders above it that are missing. They stay private when they are moved or packed.
void makePrivateFolder(const std::string& path)
{
    if (::mkdir(path.c_str(), S_IRWXU) != 0 && errno == ENOENT && !folderOf(path).empty()) {
        makePrivateFolder(std::string(folderOf(path)));
        ::mkdir(path.c_str(), S_IRWXU);
    }
}

} // namespace

std::string fileNameFor(std::string_view name)
{
    const bool onlyDots = name.find_first_not_of('.') == name.npos;
    const QByteArray escaped = (onlyDots ? "_" : "") + QUrl::toPercentEncoding(toQString(name), ":@+");
    if (std::size_t(escaped.size()) <= longestFileName)
        return escaped.toStdString();
    const QByteArray hash = QCryptographicHash::hash(escaped, QCryptographicHash::Sha256).toHex().left(hashDigits);
    return (escaped.left(longestFileName - hashDigits) + hash).toStdString();
}

Result<> GatherFolder::checkUnused(const std::string& path)
{
    std::error_code error;
    if (!fs::exists(path, error) || (fs::is_directory(path, error) && fs::is_empty(path, error)))
        return {};
    return gs::fail(
        Message::tr("%1 already exists and is not an empty folder. Choose a new one, so that nothing is overwritten.")
            .arg(path));
}

GatherFolder::GatherFolder(std::string path)
    : m_path(std::move(path))
    , m_began(wallClock())
{
    std::error_code error;
    // An empty folder that was there already may be open to others.
    fs::create_directories(m_path, error);
    fs::permissions(m_path, fs::perms::owner_all, error);
    // omc knows a gather by this folder.
    makePrivateFolder(m_path + "/namespaces");
    stamp();
}

void GatherFolder::fail(const std::string& file, Message cause)
{
    const std::lock_guard lock(m_mutex);
    if (m_failure.empty())
        m_failure = Message::tr("%1 cannot be written: %2.").arg(concat(m_path, "/", file)).arg(std::move(cause));
}

std::optional<std::uint64_t> GatherFolder::put(const std::string& file, std::string_view bytes, int mode)
{
    if (!failure().empty())
        return std::nullopt;
    const std::string path = concat(m_path, "/", file);
    const auto open = [&] { return ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | mode, S_IRUSR | S_IWUSR); };
    int descriptor = open();
    if (descriptor < 0 && errno == ENOENT) {
        makePrivateFolder(std::string(folderOf(path)));
        descriptor = open();
    }
    bool good = descriptor >= 0 && writeAll(descriptor, bytes);
    if (!good)
        fail(file, systemError());
    if (descriptor < 0)
        return std::nullopt;
    const off_t size = ::lseek(descriptor, 0, SEEK_CUR);
    if (::close(descriptor) != 0 && std::exchange(good, false))
        fail(file, systemError());
    return good ? std::optional(std::uint64_t(size)) : std::nullopt;
}

void GatherFolder::write(const std::string& file, std::string_view bytes)
{
    put(file, bytes, O_TRUNC);
}

void GatherFolder::append(const std::string& file, std::string_view bytes)
{
    put(file, bytes, O_APPEND);
}

void GatherFolder::remove(const std::string& file)
{
    std::error_code ignored;
    fs::remove(concat(m_path, "/", file), ignored);
}

void GatherFolder::record(const std::string& file, std::string_view bytes, std::string_view liveEnding)
{
    if (const auto size = put(file, bytes, O_APPEND)) {
        const std::lock_guard lock(m_mutex);
        const ContentPtr written = diskContent(concat(m_path, "/", file), *size);
        m_live[file] = liveEnding.empty() ? written : joinedContent({written, memoryContent(std::string(liveEnding))});
        m_unflushed.insert(file);
    }
}

void GatherFolder::stamp()
{
    const std::lock_guard stamping(m_stampMutex);
    const std::string file = "timestamp";
    const std::string text = concat(formatDateTime(m_began, timestampDigits), " +0000 UTC\n",
                                    formatDateTime(wallClock(), timestampDigits), " +0000 UTC\n");
    // Its length never changes, so it is written in place and a crash cannot leave it empty.
    put(file, text, 0);
    const std::lock_guard lock(m_mutex);
    m_live[file] = memoryContent(text);
}

void GatherFolder::flush()
{
    std::unique_lock lock(m_mutex);
    const std::set<std::string> unflushed = std::exchange(m_unflushed, {});
    lock.unlock();
    for (const std::string& recorded : unflushed) {
        const int descriptor = ::open(concat(m_path, "/", recorded).c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor < 0 || ::fsync(descriptor) != 0)
            fail(recorded, systemError());
        if (descriptor >= 0)
            ::close(descriptor);
    }
}

GatherFolder::Files GatherFolder::liveFiles() const
{
    const std::lock_guard lock(m_mutex);
    return m_live;
}

Message GatherFolder::failure() const
{
    const std::lock_guard lock(m_mutex);
    return m_failure;
}

} // namespace gs::live
