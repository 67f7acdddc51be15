#include "app/Features.h"
#include "core/base/Version.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

/// What bash offers for the last of `words`.
std::string bashOffers(const std::string& words)
{
    return runProgram("bash",
                      {"-c",
                       concat(gatherscope({"completion", "bash"}).out, "COMP_WORDS=(gatherscope ", words,
                              R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gatherscope; echo -n "${COMPREPLY[*]}")")})
        .out;
}

TEST(Reference, BashCompletesCommandsFlagsAndTheirValues)
{
    EXPECT_EQ(bashOffers("an"), "analyze");
    EXPECT_EQ(bashOffers("analyze --fa"), "--fail-on");
    EXPECT_EQ(bashOffers("revisions --format ''"), "text json dot");
    EXPECT_EQ(bashOffers("cache o"), "on off");
    EXPECT_EQ(bashOffers("analyze must"), "");
}

TEST(Reference, ZshGetsEachFlagWithItsValues)
{
    const std::string script
        = concat("_arguments() { print -rl -- $@ }; words=(gatherscope revisions ''); CURRENT=3\nf() {\n",
                 gatherscope({"completion", "zsh"}).out, "}; f");
    const Output output = runProgram("zsh", {"-fc", script});
    EXPECT_EQ(output.err, "");
    EXPECT_THAT(output.out, testing::ContainsRegex(R"(\*--format\[.*\]:value:\(text json dot\))"));
    EXPECT_EQ(gatherscope({"completion", "fish"}).status, 2);
}

TEST(Reference, TheManPageAndTheManualHaveEveryCommand)
{
    const std::string man = gatherscope({"man"}).out;
    const std::string manual = readFile(sourcePath("docs/commands.md"));
    for (const Command& command : allFeatures().commands) {
        EXPECT_THAT(man, HasSubstr(".SS\n\\&" + command.name));
        EXPECT_THAT(manual, HasSubstr('`' + command.name));
    }
    EXPECT_THAT(man, HasSubstr("\\-\\-fail\\-on warning|error"));
}

TEST(Reference, TheRpmSpecHasTheProgramsVersion)
{
    EXPECT_EQ(trimmed(before(after(readFile(sourcePath("packaging/rpm/gatherscope.spec")), "Version:"), "\n")),
              programVersion());
}

} // namespace
} // namespace gs::test
