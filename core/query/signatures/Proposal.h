#pragma once

#include "core/query/signatures/SignatureDraft.h"

namespace gs {

/// The statement at a place in a case: the first of some log lines, or the message in a piece of YAML or JSON.
Result<std::string> statementAt(const Snapshot& snapshot, const SourceRef& source);

/// A signature for a line and its like. The header is dropped, names become groups, and numbers and times classes. Its
/// id is not one of `inUse`.
SignatureDraft proposeSignature(std::string_view line, const Knowledge& inUse);

} // namespace gs
