#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gs {

/// Workers fed by one producer. A producer that gets ahead does some of the work itself, which bounds memory and
/// keeps every core busy whichever side is slower.
class WorkQueue {
public:
    WorkQueue();
    ~WorkQueue();
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    void add(std::function<void()> work);
    /// Returns when everything added is done.
    void finish();

private:
    void runOne(std::unique_lock<std::mutex>& lock);

    std::mutex m_mutex;
    std::condition_variable m_workAdded;
    std::condition_variable m_workDone;
    std::deque<std::function<void()>> m_waiting;
    std::size_t m_running = 0;
    bool m_closing = false;
    std::vector<std::jthread> m_workers;
};

} // namespace gs
