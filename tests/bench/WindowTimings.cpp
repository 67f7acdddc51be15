#include "app/window/MainWindow.h"
#include "core/analysis/sync/SyncHistory.h"
#include "tests/bench/Bench.h"
#include "views/common/Background.h"
#include "views/logs/LogViewer.h"
#include "views/timeline/TimelineView.h"

#include <iostream>

namespace gs::bench {

using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

void print(std::string_view name, Duration duration)
{
    std::cout << name << ' ' << toSeconds(duration) * 1000 << '\n';
}

void printFrames(const std::string& name, std::vector<Duration> frames)
{
    std::ranges::sort(frames);
    print(name + "-median", frames[frames.size() / 2]);
    print(name + "-worst", frames.back());
}

/// Runs the event loop until `done`, and returns the longest time for which it did not turn.
Duration runUntil(const std::function<bool()>& done)
{
    QTimer tick;
    tick.start(1ms);
    Duration longest{};
    for (auto last = Clock::now(); !done();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const auto now = Clock::now();
        longest = std::max<Duration>(longest, now - std::exchange(last, now));
    }
    return longest;
}

Duration settle()
{
    int quietRounds = 0;
    return runUntil([&] { return (quietRounds = Background::allIdle() ? quietRounds + 1 : 0) > 5; });
}

struct Window : MainWindow {
    Window()
    {
        resize(1920, 1080);
        show();
        settle();
    }

    template <typename T>
    T& child(const char* name)
    {
        T* found = findChild<T*>(QString::fromLatin1(name));
        if (!found)
            throw std::runtime_error(std::string("The window has no ") + name);
        return *found;
    }
};

} // namespace

void timeLoading(const std::string& archive)
{
    Window window;
    window.open({archive});
    auto start = Clock::now();
    runUntil([&] { return Clock::now() > start + 1s; });
    start = Clock::now();
    window.child<QPushButton>("stopLoading").click();
    runUntil(Background::allIdle);
    print("stop", Clock::now() - start);

    start = Clock::now();
    window.open({archive});
    const auto& title = window.child<QLabel>("caseTitle");
    const Duration stall = runUntil([&] { return title.isVisible() || Background::allIdle(); });
    print("header", Clock::now() - start);
    print("stall", std::max(stall, settle()));
    print("findings", Clock::now() - start);
}

void timeTimeline(const std::string& input)
{
    Window window;
    window.open({input});
    settle();
    window.workspace().go(PageId::Timeline);
    settle();
    const std::shared_ptr<const Cluster> cluster = window.workspace().cluster();
    const std::vector<SyncAttempt>& attempts = cluster->derived<SyncHistory>().attempts;
    std::size_t tasks = 0;
    for (const SyncAttempt& attempt : attempts)
        tasks += attempt.tasks.size();
    std::cout << "tasks " << tasks << '\n';

    auto& view = window.child<TimelineView>("timeline");
    Dice dice(1);
    std::vector<Duration> frames;
    for (Duration half = attempts.back().first.time - attempts.front().first.time; half > 1ms; half /= 2) {
        for (int place = 0; place < 8; ++place) {
            const Time middle = attempts[dice.below(attempts.size())].first.time + 10s;
            const auto start = Clock::now();
            view.zoomTo({middle - half, middle + half});
            view.viewport()->repaint();
            frames.emplace_back(Clock::now() - start);
        }
    }
    printFrames("frame", frames);
}

void timeLogScrolling(const std::string& log)
{
    Window window;
    window.open({log});
    settle();
    window.workspace().go(PageId::Logs, Selection{.evidence = {{.source = {FileId(0), 1, 0}}}});
    settle();
    auto& viewer = window.child<LogViewer>("logViewer");
    std::cout << "lines " << viewer.index()->rowCount() << '\n';

    QScrollBar& bar = *viewer.verticalScrollBar();
    const auto timed = [&](int value) -> Duration {
        const auto start = Clock::now();
        bar.setValue(value);
        runUntil([&] { return viewer.rowAt(viewer.topRow()) != nullptr; });
        viewer.viewport()->repaint();
        return Clock::now() - start;
    };
    Dice dice(1);
    std::vector<Duration> jumps;
    std::vector<Duration> frames;
    for (int place = 0; place < 20; ++place) {
        jumps.push_back(timed(int(dice.below(std::size_t(bar.maximum())))));
        for (int page = 0; page < 20; ++page) {
            settle();
            frames.push_back(timed(bar.value() + bar.pageStep()));
        }
    }
    printFrames("jump", jumps);
    printFrames("frame", frames);
}

} // namespace gs::bench
