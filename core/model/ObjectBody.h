#pragma once

#include "core/input/Content.h"
#include "core/model/ObjectVersion.h"

namespace gs {

/// Reads and decodes the bytes of a version. With `onlyKey`, other top-level members may be left out.
Result<DocumentPtr> parseObjectBody(const Content& content, const ObjectVersion& version,
                                    std::string_view onlyKey = {});

} // namespace gs
