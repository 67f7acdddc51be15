#include "core/parse/Format.h"

namespace gs {

std::vector<Format> writeFormats()
{
    return {};
}

} // namespace gs
