#include "core/base/Limits.h"
#include "core/input/LineReader.h"
#include "core/input/Unpacker.h"
#include "tests/input/Digest.h"

#include <fcntl.h>

namespace gs::test {
namespace {

const std::string node = "apiVersion: v1\nkind: Node\nmetadata:\n  name: fine\n";

/// The problems of a gather that has one good file and this one. The good one must survive.
std::vector<std::string> problemsBeside(const std::string& name, std::string text)
{
    const SnapshotPtr snapshot = GatherBuilder().object(node).file(name, std::move(text)).snapshot();
    EXPECT_THAT(objectDigest(*snapshot), Contains(testing::StartsWith("Node fine {")));
    return problemList(*snapshot);
}

TEST(Limits, DeepNestingAndAliasBombsAreRefusedByName)
{
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_THAT(problemsBeside("deep.yaml", "apiVersion: v1\nkind: X\nspec: " + deep + '\n'),
                ElementsAre(testing::MatchesRegex("deep.yaml.*limit of 256 levels.*")));
    EXPECT_THAT(problemsBeside("deep.json", R"({"apiVersion":"v1","spec":)" + deep + '}'),
                ElementsAre(testing::MatchesRegex("deep.json.*limit of 256 levels.*")));
    std::string bomb = "apiVersion: v1\na0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level)
        bomb += fill("a$n: &a$n [*$p, *$p, *$p, *$p, *$p, *$p, *$p, *$p]\n",
                     {{"n", std::to_string(level)}, {"p", 'a' + std::to_string(level - 1)}});
    EXPECT_THAT(problemsBeside("bomb.yaml", bomb),
                ElementsAre(testing::MatchesRegex("bomb.yaml.*aliases expand past.*")));
}

TEST(Limits, AnOverlongLineIsCutAndTheNextIsStillFound)
{
    const ContentPtr content = memoryContent(std::string(limits::lineBytes + 700'000, 'x') + "\nnext\n");
    LineReader lines(*content);
    EXPECT_EQ(lines.next()->text.size(), limits::lineBytes);
    const Line next = lines.next().value();
    EXPECT_EQ(content->text(next.offset), "next\n");
    EXPECT_THAT(lines.problem().english(), HasSubstr("longer than the limit"));
}

TEST(Limits, ArchivesNestedTooDeepAndBombsCostOnlyThemselves)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/node.yaml", node);
    shell(folder,
          "cp node.yaml onion; for i in $(seq 20); do gzip onion; mv onion.gz onion; done;"
          "head -c 20M /dev/zero | gzip -9 > m; for i in $(seq 500); do cat m; done | gzip > bomb.log.gz; rm m");
    const SnapshotPtr snapshot = load({folder});
    EXPECT_EQ(snapshot->objectCount(), 1U);
    EXPECT_THAT(problemList(*snapshot),
                testing::IsSupersetOf({HasSubstr("bomb.log.gz: Reading stopped here"),
                                       HasSubstr("onion: Not opened: it lies within more than 12")}));
}

TEST(Limits, AFullDiskIsAClearError)
{
    const std::string folder = writeGather(GatherBuilder().object(node));
    shell(folder, "tar -cf a.tar timestamp cluster-scoped-resources");
    const StoreSource full
        = [] { return std::make_shared<BlockStore>(::open("/dev/full", O_RDWR | O_CLOEXEC), "/full"); };
    const auto result = unpack(folder + "/a.tar", full, [](const Member&) {}, {});
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().english(),
                HasSubstr("Cannot write to the working file in /full: No space left on device"));
}

TEST(Limits, AFileThatShrinksOrVanishesIsAClearError)
{
    const std::string path = writeFile(scratchFolder() + "/node.yaml", node);
    const SnapshotPtr shrunk = load({path});
    const SnapshotPtr vanished = load({path});
    std::filesystem::resize_file(path, 10);
    EXPECT_TRUE(shrunk->clusters().at(0).objects().at(0).damaged());
    EXPECT_THAT(problemList(*shrunk), ElementsAre(HasSubstr("has become shorter")));
    std::filesystem::remove(path);
    EXPECT_TRUE(vanished->clusters().at(0).objects().at(0).damaged());
    EXPECT_THAT(problemList(*vanished), ElementsAre(HasSubstr("No such file")));
}

TEST(Limits, ControlCharactersDoNotReachTheTerminal)
{
    const std::string folder = writeGather(
        GatherBuilder().object(R"({apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: dns},
        status: {conditions: [{type: Available, status: "False", message: "bell \a, title \e]0;x\a and \u009b31m"}]}})"));
    for (const std::string format : {"text", "json"}) {
        const std::string out = gatherscope({"analyze", folder, "--format", format}).out;
        EXPECT_THAT(out, HasSubstr("bell"));
        EXPECT_EQ(out.find_first_of("\a\x1b\x9b"), out.npos);
    }
}

} // namespace
} // namespace gs::test
