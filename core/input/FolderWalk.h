#pragma once

#include "core/base/Job.h"
#include "core/input/Content.h"

namespace gs {

/// A file on disk, or several pieces that `split` made of one.
struct DiskFile {
    std::string path; ///< Within the input.
    ContentPtr content; ///< Null if `problem` says why it is not read.
    Message problem;
};

/// Every file below a folder, sorted by path. A link directly in the folder is followed, since people build case
/// folders that way. A deeper one may have come out of an archive, and is not.
std::vector<DiskFile> listFolder(const std::string& folder, const Job& job);

/// The files that belong to the same split archive as `path`, in order: "x.tar.gz.aa", "x.tar.gz.ab" and so on, or
/// numbered likewise, or the volumes of a zip. Just `path` if it is no such piece.
std::vector<std::string> splitPieces(const std::string& path);
/// What an input is known by. A shell pattern names every piece of a split archive, and the first stands for all.
std::string absoluteInputPath(const std::string& path);
/// The regular files `pieces`, read in place as one.
ContentPtr contentOfPieces(const std::vector<std::string>& pieces);

/// True for what macOS adds to archives and folders: "._name", ".DS_Store" and "__MACOSX".
bool isMacCompanion(std::string_view path);

} // namespace gs
