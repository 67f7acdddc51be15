#include "core/base/Job.h"

#include <QThread>

#include <algorithm>
#include <atomic>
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
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::jthread> threads;
    for (std::size_t running = 1; running < std::min<std::size_t>(usableCores(), count); ++running)
        threads.emplace_back(drain);
    drain();
}

} // namespace gs
