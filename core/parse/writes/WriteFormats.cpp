#include "core/parse/writes/WriteFormats.h"

namespace gs {

std::vector<Format> writeFormats()
{
    std::vector<Format> formats = etcdWatchFormats();
    formats.push_back(auditLogFormat());
    return formats;
}

} // namespace gs
