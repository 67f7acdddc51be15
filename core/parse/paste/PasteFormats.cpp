#include "core/parse/Format.h"

namespace gs {

std::vector<Format> pasteFormats()
{
    return {};
}

} // namespace gs
