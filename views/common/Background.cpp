#include "views/common/Background.h"

#include "core/base/Stop.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace gs {

using namespace std::chrono_literals;

namespace {

int unfinished = 0; // GUI thread only

QThreadPool& pool()
{
    // Work often waits for an analysis that other work is building, so there are more threads than cores.
    constexpr int threads = 16;
    QThreadPool& global = *QThreadPool::globalInstance();
    global.setMaxThreadCount(std::max(global.maxThreadCount(), threads));
    return global;
}

void onGuiThread(std::function<void()> call)
{
    if (QCoreApplication* application = QCoreApplication::instance())
        QMetaObject::invokeMethod(application, std::move(call), Qt::QueuedConnection);
}

} // namespace

void Background::stream(std::function<void(const Job&, const Post&)> work)
{
    cancel();
    m_state = std::make_shared<State>();
    ++unfinished;
    pool().start([state = m_state, work = std::move(work), progress = onProgress] {
        const Post post = [state](std::function<void()> call) {
            onGuiThread([state, call = std::move(call)] {
                if (!state->stop.stop_requested())
                    call();
            });
        };
        using Clock = std::chrono::steady_clock;
        std::atomic<Clock::time_point> lastReport{Clock::time_point()};
        const auto report = [&](std::uint64_t done, std::uint64_t total) {
            if (const auto now = Clock::now(); progress && now - lastReport.load() > 50ms) {
                lastReport = now;
                post([=] { progress(done, total); });
            }
        };
        try {
            const StopScope scope(state->stop.get_token());
            StopScope::check();
            work(Job{state->stop.get_token(), report}, post);
        } catch (const Stopped&) { // NOLINT(bugprone-empty-catch): nobody waits for the result
        }
        onGuiThread([state] {
            state->running = false;
            --unfinished;
        });
    });
}

void Background::cancel()
{
    if (m_state)
        m_state->stop.request_stop();
    m_state = nullptr;
}

bool Background::allIdle()
{
    return unfinished == 0;
}

} // namespace gs
