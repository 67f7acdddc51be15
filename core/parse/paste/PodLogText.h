#pragma once

#include "core/parse/paste/Pieces.h"

namespace gs::paste {

/// What `oc logs` has printed at the start of a region, in whatever form its program logs. Nothing if the client
/// failed.
std::optional<Span> outputOfLogs(const Region& region);

/// Completes the command of each log with the pod, namespace and container that the client chose, as far as its notes
/// and the pods in the paste tell.
void tieLogsToPods(std::string_view text, std::vector<Piece>& pieces);

} // namespace gs::paste
