#include "core/load/CaseLoader.h"
#include "core/query/search/Search.h"
#include "tests/bench/Bench.h"

#include <iostream>

namespace {

using namespace gs;
using namespace gs::bench;

constexpr std::string_view usage = R"(Usage: gs_bench COMMAND
  gather SEED POD_LOG_MB OPERATOR_LOG_MB POD_NAMESPACES COPY_NAMESPACES   print a gather as a tar
  pod-log SEED MB | operator-log SEED MB                                 print a log
  crowded SEED NODES                                                     print a cluster with pending pods
  search INPUT PATTERN...                                                time searches of an opened case
  loading ARCHIVE | timeline INPUT | scrolling LOG                       time the window
)";

/// Prints "lines milliseconds" for each pattern.
void timeSearches(const std::string& input, std::span<const std::string> patterns)
{
    const SnapshotPtr snapshot = loadCase({input}).value();
    for (const std::string& pattern : patterns) {
        const auto start = std::chrono::steady_clock::now();
        const SearchSummary summary = search(*snapshot,
                                             {.pattern = LinePattern::compile({pattern}).value(),
                                              .files = filesToSearch(*snapshot),
                                              .detail = SearchRequest::Detail::CountOnly});
        std::cout << summary.lines << ' ' << toSeconds(std::chrono::steady_clock::now() - start) * 1000 << '\n';
    }
}

bool run(const std::vector<std::string>& words)
{
    const auto is = [&](std::string_view command, std::size_t arguments) {
        return words.size() > arguments && words[0] == command;
    };
    const auto number = [&](std::size_t i) { return std::stoull(words[i]); };
    const TextSink print = [](std::string_view text) { std::cout << text; };
    if (is("gather", 5)) {
        writeGather({number(2), number(3), number(4), number(5)}, number(1));
    } else if (is("pod-log", 2) || is("operator-log", 2)) {
        Dice dice(number(1));
        Time time = *parseTime("2026-03-10T12:00:00Z");
        if (words[0] == "pod-log")
            writePodLog(dice, number(2) * 1'000'000, time, print);
        else
            writeOperatorLog(dice, number(2) * 1'000'000, time, print);
    } else if (is("crowded", 2)) {
        Dice dice(number(1));
        writeCrowdedCluster(dice, number(2), print);
    } else if (is("search", 2)) {
        timeSearches(words[1], std::span(words).subspan(2));
    } else if (is("loading", 1)) {
        timeLoading(words[1]);
    } else if (is("timeline", 1)) {
        timeTimeline(words[1]);
    } else if (is("scrolling", 1)) {
        timeLogScrolling(words[1]);
    } else {
        return false;
    }
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("gatherscope-bench"));
    if (run(words))
        return 0;
    std::cerr << usage;
    return 2;
}
