#include "tests/fuzz/Exercise.h"
#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

/// One small input for each format, and those that fuzzing has found faults with.
std::map<std::string, std::string> fuzzInputs()
{
    std::map<std::string, std::string> inputs;
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/fuzz/inputs")))
        inputs[entry.path().filename()] = readFile(entry.path());
    return inputs;
}

bool givesAReport(std::string_view input)
{
    return parsed(exercise(input))->root()["schemaVersion"].integer() == 1;
}

TEST(Robustness, AFileCutAtAnyByteStillGivesAReport)
{
    for (const auto& [name, input] : fuzzInputs()) {
        for (std::size_t length = 0; length <= input.size(); ++length)
            ASSERT_TRUE(givesAReport(std::string_view(input).substr(0, length))) << name << " cut at " << length;
    }
}

TEST(Robustness, SeededDamageStillGivesAReport)
{
    std::mt19937 random(20260310);
    constexpr std::string_view meaningful = "\n\r\t :-,\"'{}[]\\|&*#$%.0\x1b\xC2\xFF";
    for (const auto& [name, input] : fuzzInputs()) {
        for (int round = 0; round < 100; ++round) {
            std::string damaged = input;
            for (int edit = 0; edit < 4 && !damaged.empty(); ++edit)
                damaged.replace(random() % damaged.size(), random() % 3, 1, meaningful[random() % meaningful.size()]);
            ASSERT_TRUE(givesAReport(damaged)) << name << ", round " << round;
        }
    }
}

} // namespace
} // namespace gs::test
