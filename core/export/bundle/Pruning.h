#pragma once

#include "core/export/bundle/Citations.h"

namespace gs {

/// Whether an excerpt is still diagnosed as it should be.
using Trial = std::function<bool(const EvidencePlan&)>;

/// `plan` without the objects that merely share a file with the evidence, and without uncited free text, as far as
/// `passes` allows. No list of what rules read is kept, so it holds for every rule and signature. `named` is never
/// narrowed.
EvidencePlan pruned(EvidencePlan plan, const EvidencePlan& named, const Citations& cited, const Trial& passes);

} // namespace gs
