#include "core/model/logs/LogReader.h"
#include "core/input/CleanContent.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

/// "time level message" for each record.
std::vector<std::string> recordsOf(std::string text, std::optional<Time> near = at("2026-01-05T00:00:00Z"))
{
    const ContentPtr content = cleanContent(memoryContent(std::move(text)), Saver::Tool);
    LogReader reader(*content, {.end = content->size(), .near = near});
    std::vector<std::string> records;
    while (const LogRecord* record = reader.next())
        records.push_back(concat(record->time ? formatTime(*record->time) : "-", " ",
                                 "?DIWEF"[std::size_t(record->level)], " ", record->message));
    return records;
}

TEST(LogReading, KnowsEachDialect)
{
    EXPECT_THAT(recordsOf("2021-01-26T19:02:48.6782Z E0126 19:02:48.678100       1 task.go:81] one\n"
                          "2021-01-26T19:02:48.6782Z * two\n"
                          "2020-04-16T18:23:29.5+02:00 stderr P W0416 16:23:29.400000       1 a.go:1] split \n"
                          "2020-04-16T18:23:29.6+02:00 stderr F line\n"
                          "time=\"2021-11-05T09:17:05Z\" level=error msg=\"logrus\"\n"
                          "2020-12-07T15:15:47.140Z\tINFO\toperator\tzap\n"
                          "{\"level\":\"warn\",\"ts\":1724317687.5}\n"
                          "{\"ts\":1580306777047.0,\"msg\":\"klog\",\"err\":\"x\"}\n"),
                ElementsAre("2021-01-26T19:02:48.6782Z E one\n* two", "2020-04-16T16:23:29.5Z W split line",
                            "2021-11-05T09:17:05Z E msg=\"logrus\"", "2020-12-07T15:15:47.14Z I operator\tzap",
                            testing::StartsWith("2024-08-22T09:08:07.5Z W"),
                            testing::StartsWith("2020-01-29T14:06:17.047Z E")));
}

TEST(LogReading, InfersTheYearAcrossNewYearAndLeavesItUnknownWithoutAHint)
{
    const std::string log
        = "I1231 23:59:59.000000       1 a.go:1] old\r\nJan 01 00:00:01.000000 host kubelet[1]: \x1b[31mnew\x1b[0m";
    EXPECT_THAT(recordsOf(log), ElementsAre("2025-12-31T23:59:59Z I old", "2026-01-01T00:00:01Z ? new"));
    EXPECT_THAT(recordsOf(log, std::nullopt), ElementsAre("- I old", "- ? new"));
}

TEST(LogReading, TheProgramsOwnTimeIsInUtcWhateverItsZone)
{
    const LogLine line = LogLineParser().parse("2026-01-01T00:10:00.5Z I0101 05:40:00.250000       1 a.go:1] x");
    EXPECT_EQ(line.ownTime, at("2026-01-01T00:10:00.25Z"));
    EXPECT_EQ(line.caller, "a.go:1");
}

TEST(LogReading, LineNumbersHoldAcrossBlocks)
{
    std::string text;
    for (int line = 1; line <= 100'000; ++line)
        text += "line " + std::to_string(line) + '\n';
    const ContentPtr content = memoryContent(text);
    EXPECT_EQ(content->lineCount(), 100'000U);
    for (const std::uint64_t line : {1U, 2U, 24'842U, 24'843U, 77'777U, 100'000U}) {
        const std::uint64_t offset = text.find("line " + std::to_string(line) + '\n');
        EXPECT_EQ(content->offsetOfLine(line), offset);
        EXPECT_EQ(content->lineAt(offset + 3), line);
        EXPECT_EQ(content->lineStart(offset + 3), offset);
    }
}

} // namespace
} // namespace gs::test
