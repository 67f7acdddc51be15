#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace gs {

/// The place where unpacked archives are kept between runs. They are customer data, so it is private, capped and
/// expires. Any number of processes may use it at once.
struct CacheFolder {
    static constexpr std::string_view entrySuffix = ".entry";
    /// Of an entry that is being written. Its writer holds a lock on it.
    static constexpr std::string_view partialSuffix = ".partial";
    /// Of the output that 1.0 kept. It quotes a customer's data, so it is removed on sight.
    static constexpr std::string_view answerSuffix = ".answer";

    struct Item {
        std::filesystem::path file;
        std::uint64_t bytes = 0;
        Time lastUsed;
    };

    std::filesystem::path path;
    std::uint64_t mostBytes = std::uint64_t(10'000'000'000);
    std::chrono::days lifetime{14}; ///< Counted from an entry's last use.

    static CacheFolder standard();

    /// Makes the folder if need be. False unless it is the user's own, and closed to everyone else.
    bool makePrivate() const;
    /// Most recently used first.
    std::vector<Item> items() const;
    /// Removes what has expired, what exceeds the cap, and what killed processes left.
    void sweep() const;
    /// Cases that are open keep their data until they are closed.
    Result<> clear() const;
};

enum class CacheState : std::uint8_t { On, Off, OffByEnvironment };

/// GATHERSCOPE_CACHE=off overrides the user's setting.
CacheState cacheState();
/// Switching it off also empties it.
Result<> switchCache(bool on);

} // namespace gs
