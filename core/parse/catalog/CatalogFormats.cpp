#include "core/parse/Format.h"

namespace gs {

std::vector<Format> catalogFormats()
{
    return {};
}

} // namespace gs
