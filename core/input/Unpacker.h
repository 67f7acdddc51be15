#pragma once

#include "core/base/Job.h"
#include "core/input/BlockStore.h"

namespace gs {

/// One file of an input, out of all its wrappings.
struct Member {
    std::size_t order = 0; ///< Counts the members of an input from 0, without gaps.
    /// Within the input. An archive within it counts as a folder. No path is ever used on disk.
    std::string path;
    ContentPtr content;
    std::vector<BlockStore::Block> blocks; ///< Where the content is in the store; empty if it is read in place.
    Message damage; ///< Why the content ends early; empty if it is whole.
};

/// A part of an input that gave no member.
struct Loss {
    std::string path; ///< Empty for the input itself.
    Message reason;
    bool hidesFiles = false; ///< An unknown number of files is missing.
    bool mayPass = false; ///< The disk failed rather than the data, so another reading may give more.
};

/// Is called on worker threads, in no particular order.
using MemberHandler = std::function<void(Member)>;

/// Makes the store when the first block needs one.
using StoreSource = std::function<Result<std::shared_ptr<BlockStore>>()>;

/// Reads a folder, archive, file, pipe or "-" (standard input) in one pass: this thread walks and inflates while a pool
/// packs blocks and calls `onMember`. Fails only if nothing can be read, the store cannot be written or the job is
/// stopped.
Result<std::vector<Loss>> unpack(const std::string& path, const StoreSource& store, const MemberHandler& onMember,
                                 const Job& job);
/// The same for bytes that are at hand.
Result<std::vector<Loss>> unpack(const std::string& name, const ContentPtr& content, const StoreSource& store,
                                 const MemberHandler& onMember, const Job& job);

} // namespace gs
