#include "core/base/Job.h"

#include "core/base/Stop.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace gs {

unsigned usableCores()
{
    return unsigned(std::clamp(QThread::idealThreadCount(), 1, 16));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto drain = [&, stop = StopScope::current()] {
        const StopScope scope(stop);
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::lock_guard lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    };
    std::vector<std::jthread> threads;
    for (std::size_t running = 1; running < std::min<std::size_t>(usableCores(), count); ++running)
        threads.emplace_back(drain);
    drain();
    threads.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace gs
