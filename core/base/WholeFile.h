#pragma once

#include "core/base/Result.h"

namespace gs {

enum class Overwrite : std::uint8_t { Refuse, Allow };

enum class Readers : std::uint8_t {
    Usual, ///< Those of the file that is replaced, or else those that the umask allows.
    OwnerOnly,
};

/// The one way to save a file. Afterwards `path` holds all of `bytes`, on the disk, or else is as it was.
/// A symbolic link is followed. Only a regular file that the user may write is ever replaced.
[[nodiscard]] Result<> writeWholeFile(const std::string& path, std::string_view bytes,
                                      Overwrite overwrite = Overwrite::Allow, Readers readers = Readers::Usual);

/// Fails if writeWholeFile() would refuse what is at `path` now, so that long work need not be done in vain.
[[nodiscard]] Result<> checkReplaceable(const std::string& path);

/// Writes all of `bytes` to an open file or pipe, however few each system call takes. On failure errno says why.
[[nodiscard]] bool writeAll(int descriptor, std::string_view bytes);

} // namespace gs
