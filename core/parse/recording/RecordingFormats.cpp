#include "core/parse/Format.h"

namespace gs {

std::vector<Format> recordingFormats()
{
    return {};
}

} // namespace gs
