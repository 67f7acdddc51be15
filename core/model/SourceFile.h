#pragma once

#include "core/document/SourceRef.h"
#include "core/input/Content.h"

#include <string>

namespace gs {

/// One file of a case, decompressed.
struct SourceFile {
    FileId id = FileId::None;
    std::size_t input = 0; ///< An index into Snapshot::inputs().
    std::string path; ///< Within the input; for an input that is a single file, its name.
    ContentPtr content;
    bool cut = false; ///< The archive or compression around it broke, so its end is missing.
};

/// Something that kept a file, or part of one, from being read.
struct Problem {
    std::size_t input = 0;
    std::string file;
    Message message;
    bool hidesFiles = false; ///< An unknown number of files is missing: the user must be told prominently.
};

} // namespace gs
