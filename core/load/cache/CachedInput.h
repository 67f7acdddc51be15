#pragma once

#include "core/input/Unpacker.h"
#include "core/model/FileIndex.h"

namespace gs {

struct CachedFile {
    Member member;
    /// Null if the file holds more than plain values, and has to be indexed anew from its blocks.
    std::shared_ptr<FileIndex> index;
};

/// All that reading an archive gave.
struct CachedInput {
    std::vector<CachedFile> files; ///< In the order of their members.
    std::vector<Loss> losses;
};

/// Only the very program that wrote these bytes reads them, so they carry no version.
QByteArray encodeInput(const CachedInput& input);
/// Members come without content, and indexes without their file: its id in each record is the caller's to set.
std::optional<CachedInput> decodeInput(const QByteArray& bytes);

} // namespace gs
