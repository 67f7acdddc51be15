#pragma once

#include "core/rules/Diagnosis.h"
#include "core/rules/Rule.h"

namespace gs {

/// What `rules` say, before signatures and linking. A rule that throws costs only itself, and leaves a notice. One
/// that finds nothing in a few picked objects, or in none, could not tell.
Diagnosis runRules(const Cluster& cluster, const std::vector<Rule>& rules);

/// Calls `work`. Returns a notice if it throws for another reason than a request to stop, and otherwise nothing.
Message failureOf(std::string_view name, const std::function<void()>& work);

} // namespace gs
