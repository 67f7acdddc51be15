#pragma once

#include "core/model/Snapshot.h"
#include "core/query/objects/Selectors.h"

namespace gs {

struct FileEntry {
    std::string name; ///< Below the folder that was listed. That of a folder ends in a slash.
    FileId file = FileId::None; ///< None for a folder.
    std::size_t files = 0;
    std::uint64_t bytes = 0;
};

/// A file's path, under the name of its input if the case has several.
std::string browsingPath(const Snapshot& snapshot, const SourceFile& file);
/// What lies in `folder`, which is empty or ends in a slash: folders first, then by name. Folders that hold only one
/// folder are joined with it.
std::vector<FileEntry> listFolder(const Snapshot& snapshot, std::string_view folder);
/// The nearest folder above that has a choice to make, or the top.
std::string folderAbove(const Snapshot& snapshot, std::string_view folder);
/// The files at any depth whose path has the words.
std::vector<FileEntry> findFiles(const Snapshot& snapshot, const WordFilter& words);

struct FilePreview {
    std::string text; ///< Valid UTF-8, without control characters.
    bool whole = true;

    /// Fails for a binary file.
    static Result<FilePreview> of(const SourceFile& file);
};

} // namespace gs
