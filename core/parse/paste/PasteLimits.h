#pragma once

#include "core/parse/Format.h"

namespace gs {

/// For a file that no format has taken: says so if only its size kept it from being read as a paste.
void noteUnsearchedText(FileIndex& index, const FileStart& start);

} // namespace gs
