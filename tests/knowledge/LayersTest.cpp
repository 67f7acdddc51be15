#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace gs::test {
namespace {

TEST(Layers, EachSeesItselfAndThoseBelowAndNoOther)
{
    const std::vector<std::string> layers{"base",  "input",  "document", "knowledge", "model",
                                          "parse", "load",   "sample",   "analysis",  "rules",
                                          "query", "report", "casefile", "export",    "cluster"};
    for (std::size_t user = 0; user < layers.size(); ++user) {
        for (std::size_t used = 0; used < layers.size(); ++used)
            EXPECT_EQ(std::filesystem::exists(BUILD_DIR "/layers/" + layers[user] + "/core/" + layers[used]),
                      used <= user)
                << layers[user] << " and " << layers[used];
    }
}

TEST(Layers, NoneIsCompiledWithAnotherIncludePathOfOurs)
{
    std::ifstream commands(BUILD_DIR "/compile_commands.json");
    int sources = 0;
    for (std::string line; std::getline(commands, line);) {
        if (line.find(" -o core/") == line.npos)
            continue;
        ++sources;
        const std::size_t first = line.find(" -I");
        EXPECT_LT(line.find("/layers/", first), line.find(" -", first + 1)) << line;
        EXPECT_EQ(line.find(" -I", first + 1), line.npos) << line;
    }
    EXPECT_GT(sources, 200);
}

} // namespace
} // namespace gs::test
