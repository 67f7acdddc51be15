#include "tests/fuzz/ParserTargets.h"

#include "tests/support/Support.h"

namespace gs::test {
namespace {

TEST(ParserTargets, KeepTheirPromisesOnEverySeedCutAtAnyByte)
{
    const std::filesystem::path seeds = sourcePath("tests/fuzz/seeds");
    for (const ParserTarget& target : parserTargets()) {
        for (const auto& entry : std::filesystem::directory_iterator(seeds / target.name)) {
            const std::string seed = readFile(entry.path());
            for (std::size_t length = 0; length <= seed.size(); ++length)
                ASSERT_NO_THROW(target.run(seed.substr(0, length))) << entry.path() << " cut at " << length;
        }
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(seeds), {}), std::ssize(parserTargets()));
}

} // namespace
} // namespace gs::test
