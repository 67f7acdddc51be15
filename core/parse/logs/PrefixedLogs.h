#pragma once

#include "core/input/Content.h"
#include "core/model/Log.h"

namespace gs {

/// What the prefixes that cleaning took from a log say of it. `whole`, which spans `content`, is cut into the logs of
/// the containers that follow one another in it, and marked as filtered if it came from grep.
std::vector<Log> logsByPrefix(const ContentPtr& content, Log whole);

} // namespace gs
