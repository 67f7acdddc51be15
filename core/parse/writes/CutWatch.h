#pragma once

#include "core/model/FileIndex.h"

namespace gs {

/// YAML that is cut short is still YAML, so the last document of an interrupted watch would read as a write that
/// removed fields. This takes such a document out of a file's objects, and reports it.
void dropCutEndOfYamlWatch(FileIndex& index);

} // namespace gs
