#include "core/parse/Format.h"

namespace gs {

std::vector<Format> monitoringFormats()
{
    return {};
}

} // namespace gs
