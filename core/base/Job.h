#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace gs {

/// What long work gets from its caller: a way to learn that it should stop, and a way to say how far it is.
struct Job {
    std::stop_token stop;
    /// May be called often and from any thread. `total` is 0 when it is not known.
    std::function<void(std::uint64_t done, std::uint64_t total)> onProgress;

    bool stopped() const { return stop.stop_requested(); }
    void progress(std::uint64_t done, std::uint64_t total) const
    {
        if (onProgress)
            onProgress(done, total);
    }
};

/// How many threads it is worth running at once.
unsigned usableCores();

/// Calls `work` with each of 0 to `count` - 1 on all cores, and returns when all calls have.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace gs
