#pragma once

#include "core/model/FileIndex.h"

namespace gs::paste {

/// Reads pasted text into the same objects and logs that a gather gives, and says what each stretch was read as.
void recordPaste(FileIndex& index, std::string_view original);

} // namespace gs::paste
