#pragma once

#include "core/model/Snapshot.h"

// What redaction leaves for the engineer to judge. Each message is empty if there is nothing to say.
namespace gs {

/// Lists the customer's namespaces, and the owners of images in registries, that stand in `texts`.
Message keptNamesCaution(const Snapshot& redacted, const std::vector<std::string_view>& texts);

Message pasteCaution(const Snapshot& redacted);

} // namespace gs
