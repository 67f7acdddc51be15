#include "core/query/signatures/Proposal.h"

#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

SignatureDraft proposed(std::string_view line)
{
    return proposeSignature(line, *Knowledge::builtIn());
}

TEST(Proposal, DropsTheHeaderAndGeneralisesWhatChanges)
{
    const SignatureDraft draft = proposed(
        R"(2026-01-02T10:00:01.000000000Z E0102 10:00:01.000000       1 main.go:12] gear "blue" jammed on node-7.example.com after 12 turns in 1.5s at 2026-01-02T10:00:00Z)");
    EXPECT_EQ(draft.pattern, R"re(gear "(?<item>[^"]+)" jammed on (?<item2>\S+) after \d+ turns in \d[\w:.+-]* at)re");
    EXPECT_EQ(draft.title, "Gear \"{item}\" jammed on {item2} after … turns in … at");
    EXPECT_EQ(draft.id, "gear-jammed-on-after-turns");
}

TEST(Proposal, TakesTheSentenceOfAStructuredLine)
{
    for (
        const char* line :
        {R"({"level":"warn","ts":"2026-01-02T10:00:01.000Z","caller":"a/b.go:1","msg":"the gear has jammed","took":"1s"})",
         R"(time="2026-01-02T10:00:01Z" level=error msg="the gear has jammed" id=7f3a)",
         R"(E0102 10:00:01.000000       1 main.go:12] "Sync failed" err="the gear has jammed" pod="shop/cart")",
         R"(I0102 10:00:01.000000       1 main.go:12] "the gear has jammed" pod="shop/cart")",
         "Jan 02 10:00:01.000000 node-7 gears[12]: the gear has jammed"})
        EXPECT_EQ(proposed(line).pattern, "the gear has jammed") << line;
}

TEST(Proposal, AlwaysFiresOnItsOwnLine)
{
    const std::vector<std::string> parts{
        "failed",        "Sync",    "i/o",       "\"cart\"", "'a-b'", "10.0.0.1:6443",
        "shop/cart-7d9", "(x)",     "[3]",       "{y}",      "a=b",   "https://h.example.com/p?q=1",
        "50%",           "it's",    "é",         "$HOME",    "*",     "1.5s",
        "/var/lib",      "C:\\dir", "\\\"q\\\"", "#",        "done:", "end.",
        "\x01",          "a_b",     "-v",        "--",       "x,"};
    std::mt19937 random(14);
    for (int round = 0; round < 400; ++round) {
        std::string line = "gear";
        for (auto count = random() % 30; count > 0; --count)
            line += " " + parts[random() % parts.size()];
        const SignatureDraft draft = proposed(line);
        const Result<> fit = checkDraft(draft, *Knowledge::builtIn());
        EXPECT_TRUE(fit) << fit.error().english() << "\n" << draft.packText();
    }
}

TEST(Proposal, FiresOnTheLinesOfARealGather)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = realCase(gcpGather);
    int tried = 0;
    for (const Log& log : snapshot->clusters().front().logs()) {
        const std::string start = snapshot->file(log.file).content->text(log.begin, 20'000).value_or("");
        const std::vector<std::string_view> lines = split(start, "\n");
        const SignatureDraft draft = proposed(lines[lines.size() / 2]);
        if (draft.pattern.empty())
            continue;
        ++tried;
        const Result<> fit = checkDraft(draft, *Knowledge::builtIn());
        EXPECT_TRUE(fit) << fit.error().english() << "\n" << draft.packText();
    }
    EXPECT_GT(tried, 50);
}

TEST(Proposal, ReadsTheMessageOutOfYaml)
{
    const std::string message = "'the gear''s tooth\n      has broken'";
    const std::string text
        = "apiVersion: v1\nkind: Pod\nmetadata: {name: a, namespace: b}\nstatus:\n  message: " + message + "\n";
    const std::size_t at = text.find(message);
    EXPECT_EQ(statementAt(*loadText(text, "pod.yaml"), sourceRange(FileId(0), at, at + message.size())).value_or(""),
              "the gear's tooth has broken");
}

} // namespace
} // namespace gs::test
