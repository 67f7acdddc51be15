#include "core/load/cache/CacheListing.h"

#include "core/base/Text.h"
#include "core/load/cache/CacheEntry.h"

namespace gs {

CacheListing CacheListing::current()
{
    const CacheFolder folder = CacheFolder::standard();
    CacheEntry::tidy(folder);
    CacheListing listing;
    std::uint64_t total = 0;
    for (const CacheFolder::Item& item : folder.items()) {
        listing.archives.push_back({CacheEntry::inputOf(item.file), item.bytes, item.lastUsed});
        total += item.bytes;
    }
    const CacheState state = cacheState();
    listing.summary = Message::joined(
        {state == CacheState::On        ? Message::tr("The cache is on.")
             : state == CacheState::Off ? Message::tr("The cache is off.")
                                        : Message::tr("The cache is off, because GATHERSCOPE_CACHE says so."),
         Message::tr("It holds %n {archive|archives} in %1 of at most %2.", nullptr,
                     std::int64_t(listing.archives.size()))
             .arg(formatBytes(total))
             .arg(formatBytes(folder.mostBytes)),
         Message::tr("Each is kept in %1 for %n {day|days} after its last use.", nullptr, folder.lifetime.count())
             .arg(folder.path.string())});
    return listing;
}

} // namespace gs
