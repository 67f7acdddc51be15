#include "core/input/ZipVolumes.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/FolderWalk.h"

#include <algorithm>
#include <filesystem>

namespace gs {

namespace {

/// Group 1 is all but the counter, and group 2 the counter of any volume but the last.
std::optional<Pattern::Match> partsOfName(std::string_view path)
{
    static const Pattern name(R"((?s)^(.*\.z)(?:ip|(\d{2,4}))$)");
    return contains(baseName(path), ".z") ? name.find(path) : std::nullopt;
}

} // namespace

std::optional<unsigned> volumesBeforeLast(const Content& zip)
{
    constexpr std::uint64_t longestTrailer = 66'000;
    const std::string end = zip.text(zip.size() - std::min(zip.size(), longestTrailer)).value_or("");
    const std::size_t record = end.rfind("PK\x05\x06");
    if (record == end.npos || record + 6 > end.size())
        return std::nullopt;
    const unsigned number
        = static_cast<unsigned char>(end[record + 4]) | unsigned(static_cast<unsigned char>(end[record + 5])) << 8U;
    // Some writers of zip64 fill each field of the old record with ones.
    return number == UINT16_MAX ? 0 : number;
}

std::vector<std::string> zipVolumes(const std::string& path)
{
    const auto name = partsOfName(path);
    std::vector<std::string> volumes;
    for (std::error_code ignored; name;) {
        const std::size_t number = volumes.size() + 1;
        std::string volume = concat((*name)[1], number < 10 ? "0" : "", std::to_string(number));
        if (!std::filesystem::is_regular_file(volume, ignored))
            break;
        volumes.push_back(std::move(volume));
    }
    if (volumes.empty())
        return {};
    if (const std::string last = concat((*name)[1], "ip");
        volumesBeforeLast(*contentOfPieces({last})) == volumes.size())
        volumes.push_back(last);
    return std::ranges::count(volumes, path) > 0 ? volumes : std::vector<std::string>();
}

bool isStrayZipVolume(std::string_view path, const Content& content)
{
    const auto name = partsOfName(path);
    return name && (!(*name)[2].empty() || volumesBeforeLast(content) > 0U);
}

Message volumesMissing()
{
    return Message::tr(
        "This zip is split, and a part is missing. Put all its volumes (.z01, .z02 and so on, and .zip) in one folder.");
}

} // namespace gs
