#include "core/load/cache/CacheFolder.h"

#include <QSettings>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>

namespace gs {

namespace fs = std::filesystem;

namespace {

constexpr auto enabledSetting = "cache/enabled";

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view suffix)
{
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error)) {
        if (it->path().extension() == suffix)
            files.push_back(it->path());
    }
    return files;
}

void removeIfAbandoned(const fs::path& partial)
{
    const int descriptor = ::open(partial.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return;
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        ::unlink(partial.c_str());
    ::close(descriptor);
}

} // namespace

CacheFolder CacheFolder::standard()
{
    return {fs::path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString())
            / "gatherscope" / "archives"};
}

bool CacheFolder::makePrivate() const
{
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    // Backup tools pass over a folder that has this file.
    if (::mkdir(path.c_str(), S_IRWXU) == 0)
        std::ofstream(path.parent_path() / "CACHEDIR.TAG") << "Signature: 8a477f597d28d172789f06886806bc55\n";
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid()
        && ((status.st_mode & (S_IRWXG | S_IRWXO)) == 0 || ::chmod(path.c_str(), S_IRWXU) == 0);
}

std::vector<CacheFolder::Item> CacheFolder::items() const
{
    std::vector<std::pair<fs::file_time_type, Item>> found;
    for (const fs::path& file : filesIn(path, entrySuffix)) {
        std::error_code ignored;
        if (struct stat status{}; ::stat(file.c_str(), &status) == 0)
            found.emplace_back(fs::last_write_time(file, ignored),
                               Item{file, std::uint64_t(status.st_size), Time(std::chrono::seconds(status.st_mtime))});
    }
    std::ranges::sort(found, std::greater(), [](const auto& pair) { return pair.first; });
    std::vector<Item> items;
    for (auto& [time, item] : found)
        items.push_back(std::move(item));
    return items;
}

void CacheFolder::sweep() const
{
    for (const fs::path& partial : filesIn(path, partialSuffix))
        removeIfAbandoned(partial);
    const Time now = std::chrono::system_clock::now();
    std::uint64_t kept = 0;
    for (const Item& item : items()) {
        if (std::chrono::abs(now - item.lastUsed) > lifetime || kept + item.bytes > mostBytes)
            ::unlink(item.file.c_str());
        else
            kept += item.bytes;
    }
    for (const fs::path& answer : filesIn(path, answerSuffix))
        ::unlink(answer.c_str());
}

Result<> CacheFolder::clear() const
{
    for (const std::string_view suffix : {partialSuffix, entrySuffix, answerSuffix}) {
        for (const fs::path& file : filesIn(path, suffix)) {
            if (std::error_code error; !fs::remove(file, error) && error)
                return fail(Message::tr("Cannot remove %1: %2").arg(file.string()).arg(error.message()));
        }
    }
    return {};
}

CacheState cacheState()
{
    if (qgetenv("GATHERSCOPE_CACHE") == "off")
        return CacheState::OffByEnvironment;
    return QSettings().value(enabledSetting, true).toBool() ? CacheState::On : CacheState::Off;
}

Result<> switchCache(bool on)
{
    QSettings settings;
    settings.setValue(enabledSetting, on);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return fail(Message::tr("Cannot save the setting in %1.").arg(settings.fileName().toStdString()));
    return on ? Result<>() : CacheFolder::standard().clear();
}

} // namespace gs
