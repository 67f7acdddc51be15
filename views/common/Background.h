#pragma once

#include "core/base/Job.h"

#include <QObject>

#include <memory>

namespace gs {

/// Runs one piece of work at a time off the GUI thread. A new request, cancel() or destruction asks the running one to
/// stop and drops its result, so `work` must own all that it reads (capture the SnapshotPtr, not `this`).
class Background {
public:
    /// Gives a function to the GUI thread, unless the work has been dropped by then.
    using Post = std::function<void(std::function<void()>)>;

    Background() = default;
    ~Background() { cancel(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// `done` gets the result of `work(const Job&)` on the GUI thread.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        stream([work = std::move(work), done = std::move(done)](const Job& job, const Post& post) {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            post([result, done] { done(std::move(*result)); });
        });
    }

    /// For work that hands over results as they come.
    void stream(std::function<void(const Job&, const Post&)> work);
    void cancel();
    bool busy() const { return m_state && m_state->running; }

    /// Is called on the GUI thread, some twenty times a second at most.
    std::function<void(std::uint64_t done, std::uint64_t total)> onProgress;

    /// Whether no work of any Background is running or waiting to deliver.
    static bool allIdle();

private:
    struct State {
        std::stop_source stop;
        bool running = true; // GUI thread only
    };
    std::shared_ptr<State> m_state;
};

} // namespace gs
