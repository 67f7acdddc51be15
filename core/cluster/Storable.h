#pragma once

#include "core/cluster/ApiClient.h"

namespace gs::live {

/// Whether objects of a resource are credentials through and through, and so are never even asked for.
bool holdsCredentials(const Resource& resource);

/// Adds an object to `out` as it may be stored: with the kind that lists leave out, and without the values of any
/// Secret that is embedded in it, the files of a MachineConfig, or any credential that an export would recognise.
void addStorable(DocumentBuilder& out, const Resource& resource, Value object);
DocumentPtr storable(const Resource& resource, Value object);

} // namespace gs::live
