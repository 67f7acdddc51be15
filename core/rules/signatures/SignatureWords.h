#pragma once

#include "core/analysis/statements/Sayings.h"
#include "core/rules/Finding.h"

namespace gs {

/// The finding that a signature makes of one statement. `more` is what its other statements captured.
Finding findingOf(const Cluster& cluster, const Knowledge& knowledge, const Saying& saying, Captures more = {});

Evidence evidenceOf(const Saying& saying);

} // namespace gs
