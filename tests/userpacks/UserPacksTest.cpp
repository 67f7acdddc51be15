#include "core/load/UserPacks.h"
#include "core/knowledge/PackCheck.h"
#include "core/load/CaseLoader.h"
#include "tests/support/Support.h"

#include <QScopeGuard>

namespace gs::test {
namespace {

const std::string widgetPack = R"(signatures:
- id: widget-licence-expired
  match: 'licence for (?<product>\S+) expired'
  severity: warning
  title: The licence of {product} has expired
  remedy: Renew the licence, then restart the operator.
  fires: ['licence for widgets expired on 2026-01-01']
  quiet: ['licence for widgets renewed']
)";
const std::string widgetLog = "2026-01-02T10:00:00.000000000Z I0102 10:00:00.000000       1 main.go:9] starting\n"
                              "2026-01-02T10:00:01.000000000Z E0102 10:00:01.000000       1 main.go:12] licence for "
                              "gears expired on 2026-01-01\n";
const std::string widgetTitle = "The licence of gears has expired";

std::string saved(std::string_view bytes, const std::string& name = "pack.yaml")
{
    return writeFile(scratchFolder() + "/" + name, bytes);
}

std::string packMatching(std::string_view pattern)
{
    return concat("signatures:\n- id: mine\n  title: Mine\n  match: '", pattern, "'\n");
}

Output analyzeWith(const std::string& pack)
{
    return gatherscope({"analyze", "--rules", pack, saved(widgetLog, "widget.log")});
}

TEST(UserPacks, AreReadFromAFileAFolderAndTheSettings)
{
    const std::string log = saved(widgetLog, "widget.log");
    EXPECT_THAT(gatherscope({"analyze", log}).out, Not(HasSubstr(widgetTitle)));
    EXPECT_THAT(analyzeWith(saved(widgetPack)).out, HasSubstr(widgetTitle));

    const std::string folder = scratchFolder();
    writeFile(folder + "/team/Widgets.YML", widgetPack);
    writeFile(folder + "/README.md", "Our packs");
    writeFile(folder + "/.github/ci.yaml", "on: push");
    EXPECT_THAT(analyzeWith(folder).out, HasSubstr(widgetTitle));

    const auto tidy = qScopeGuard([] { std::filesystem::remove_all(userPackFolder()); });
    writeFile(userPackFolder() + "/widgets.yaml", widgetPack);
    EXPECT_THAT(gatherscope({"analyze", log}).out, HasSubstr(widgetTitle));
    EXPECT_THAT(analyzeWith(folder).out, HasSubstr(widgetTitle));
    EXPECT_THAT(gatherscope({"rules"}).out, HasSubstr("widget-licence-expired"));
    EXPECT_THAT(gatherscope({"rules", "--built-in"}).out, Not(HasSubstr("widget-licence-expired")));
}

TEST(UserPacks, AreReadAsPeopleSaveThem)
{
    const std::string crlf = replaced(widgetPack, "\n", "\r\n");
    std::string utf16 = "\xff\xfe";
    for (const char c : crlf)
        utf16 += {c, '\0'};
    const std::string other = packMatching("something else");
    for (const std::string& bytes :
         {crlf, "\xef\xbb\xbf" + widgetPack, utf16, concat("# ours\n---\n", other, "---\n", widgetPack, "---\n"),
          concat("%YAML 1.1\n---\n", other, "...\n", widgetPack, "...\n")}) {
        const Output output = analyzeWith(saved(bytes));
        EXPECT_EQ(output.err, "");
        EXPECT_THAT(output.out, HasSubstr(widgetTitle));
    }
}

TEST(UserPacks, ABadOneIsNamedWithItsLine)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {replaced(widgetPack, "severity: warning", "severity: a: b"), ":4: this is not valid YAML"},
        {replaced(widgetPack, "severity", "severty"), ":4: there is no key"},
        {replaced(widgetPack, "\\S+)", "\\S+"), ":3: the pattern is not valid"},
        {replaced(widgetPack, "of {product}", "of {thing}"), ":5: no pattern has a group"},
        {replaced(widgetPack, "severity: warning", "speaker: []"), ":4: a text is expected"},
        {widgetPack + "---\nsignatures:\n- id: a: b\n", ":11: this is not valid YAML"},
        {widgetPack + "---\n" + widgetPack, ":11: the id widget-licence-expired is already used"},
        {widgetPack + "---\nkind: Pod\n", ":10: a pack starts with"},
        {"", ":1: a pack starts with"}};
    for (const auto& [text, error] : cases) {
        const std::string pack = saved(replaced(text, "\n", "\r\n"));
        for (const Output& output : {analyzeWith(pack), gatherscope({"rules", "--check", pack})}) {
            EXPECT_EQ(output.status, 2);
            EXPECT_THAT(output.err, HasSubstr(pack + error));
        }
    }
    EXPECT_EQ(analyzeWith(scratchFolder() + "/missing.yaml").status, 2);
    EXPECT_THAT(analyzeWith(scratchFolder()).err, HasSubstr("holds no pack"));
}

TEST(UserPacks, CheckRunsTheExamplesAndWarnsOfCostlyPatterns)
{
    const Output good = gatherscope({"rules", "--check", saved(widgetPack)});
    EXPECT_EQ(good.status, 0);
    EXPECT_EQ(good.out + good.err, "1 signature is valid. 2 examples hold.\n");

    const Output bad
        = gatherscope({"rules", "--format", "json", "--check", saved(replaced(widgetPack, "renewed", "expired"))});
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.out, HasSubstr("\"valid\": false"));
    EXPECT_THAT(bad.out, HasSubstr("pack.yaml:8: widget-licence-expired fires on this example"));

    const Output costly = gatherscope({"rules", "--check", saved(packMatching(R"(\d+ \w+)"))});
    EXPECT_EQ(costly.status, 0);
    EXPECT_THAT(costly.err, HasSubstr("has no literal words"));
}

TEST(UserPacks, RulesListsEachIdOnceAndHasAPageForIt)
{
    const std::string pack = saved(widgetPack + "- {id: a, rule: shared, match: one thing, title: One}\n"
                                   + "- {id: b, rule: shared, match: another thing, title: Two}\n");
    const DocumentPtr json = parsed(gatherscope({"rules", "--rules", pack, "--format", "json"}).out);
    std::set<std::string> ids;
    for (const Value rule : json->root()["rules"]) {
        EXPECT_TRUE(ids.insert(rule["id"].string()).second);
        EXPECT_NE(rule["summary"].text(), "");
        EXPECT_NE(rule["needs"].text(), "");
    }
    EXPECT_THAT(ids, testing::IsSupersetOf({"a", "b", "shared", "widget-licence-expired"}));
    const std::string reference = gatherscope({"rules", "--format", "markdown"}).out;
    for (const Signature& signature : Knowledge::builtIn()->signatures()) {
        EXPECT_TRUE(ids.contains(signature.id) && ids.contains(signature.rule)) << signature.id;
        EXPECT_TRUE(contains(reference, concat("### ", signature.id, "\n"))) << signature.id;
    }
    EXPECT_THAT(gatherscope({"rules", "--rules", pack, "widget-licence-expired"}).out,
                testing::AllOf(HasSubstr("The licence of PRODUCT has expired"), HasSubstr("Renew the licence"),
                               HasSubstr("licence for widgets renewed")));
    EXPECT_THAT(gatherscope({"rules", "--rules", pack, "shared"}).out,
                testing::AllOf(HasSubstr("one thing"), HasSubstr("another thing")));
}

TEST(UserPacks, AnExportHasTheirFindings)
{
    const Output output = gatherscope({"export", "--rules", saved(widgetPack), saved(widgetLog, "widget.log"),
                                       "--format", "markdown", "--output", "-"});
    EXPECT_EQ(output.err, "");
    EXPECT_THAT(output.out, HasSubstr(widgetTitle));
}

TEST(UserPacks, AnExportRedactsTheirOwnWords)
{
    const std::string pack
        = replaced(widgetPack, "Renew the licence,",
                   "Ask jo@othercorp.net, log in to wiki.othercorp.net or 10.9.8.7 with password=Zq81hunter,");
    const std::string out = gatherscope({"export", "--rules", saved(pack), saved(widgetLog, "widget.log"), "--format",
                                         "markdown", "--output", "-"})
                                .out;
    EXPECT_THAT(out, HasSubstr("then restart the operator"));
    for (const char* secret : {"othercorp", "10.9.8.7", "Zq81hunter"})
        EXPECT_THAT(out, Not(HasSubstr(secret)));
}

TEST(UserPacks, TheCacheChangesNoResultWhenTheyChange)
{
    const std::string folder = scratchFolder();
    std::string log = widgetLog;
    for (int i = 0; i < 40; ++i)
        log += concat("E0102 10:00:02.000000       1 main.go:20] ", std::string(15'000, 'a'), "\n");
    writeFile(folder + "/case/widget.log", log);
    writeFile(folder + "/case/note.txt", "We saw that the licence for cogs expired last week.\n");
    ASSERT_EQ(runProgram("tar", {"-czf", "case.tar.gz", "case"}, folder).status, 0);
    const auto tidy = qScopeGuard([] {
        gatherscope({"cache", "clear"});
        qputenv("GATHERSCOPE_CACHE", "off");
    });
    const std::string slow = packMatching(R"(licence for|(a+)+\d)");
    const std::vector<std::string> texts{packMatching("nothing like it"), widgetPack, packMatching("starting"), slow,
                                         widgetPack};
    for (const std::size_t first : {std::size_t(0), std::size_t(3)}) {
        gatherscope({"cache", "clear"});
        for (const std::string& text : std::span(texts).subspan(first)) {
            const std::vector<std::string> command{"analyze",  "--rules", writeFile(folder + "/pack.yaml", text),
                                                   "--format", "json",    folder + "/case.tar.gz"};
            qputenv("GATHERSCOPE_CACHE", "off");
            const Output expected = gatherscope(command);
            qunsetenv("GATHERSCOPE_CACHE");
            for (int run = 0; run < 2; ++run) {
                const Output cached = gatherscope(command);
                EXPECT_EQ(cached.out, expected.out) << text;
                EXPECT_EQ(cached.err, expected.err) << text;
            }
        }
        EXPECT_THAT(gatherscope({"cache"}).out, HasSubstr("case.tar.gz"));
    }
}

/// Unmetered, each of these takes from minutes to years on its text.
TEST(UserPacks, APatternThatWouldHangIsGivenUpWithANotice)
{
    const std::string run(16'000, 'a');
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"((a+)+\d)", run},
        {R"((a|aa)*\d)", run},
        {R"([a-z]*+\d)", run},
        {R"((?:(?=[a-z]*+)a)*\d)", run},
        {R"((?:(?!(?:[a-z]{9000}))[a-z])*\d)", replaced(std::string(2, '.'), ".", run.substr(8100) + " ")},
        {R"((a+)(?:\1|a)*\d)", run},
        {R"((a(?1)?)+\d)", run},
        {R"((*NO_JIT)(?:(a)|(b))*\d)", run},
        // Below the limit of one line, on every line.
        {R"(\w*?\w*?\d)", run.substr(0, 36)}};
    for (const auto& [pattern, line] : cases) {
        const auto knowledge = Knowledge::withPacks({{"pack.yaml", packMatching(pattern)}});
        ASSERT_TRUE(knowledge) << pattern;
        const Expression& expression = (*knowledge)->find("mine")->match.front();
        for (int i = 0; i < 1'000'000; ++i)
            ASSERT_FALSE(expression.find(line));
        EXPECT_THAT(slowSignatures(**knowledge), testing::SizeIs(1)) << pattern;
    }
}

TEST(UserPacks, ALongLiteralIsSoughtByItsStart)
{
    const std::string run(3000, 'a');
    const KnowledgePtr knowledge = Knowledge::withPacks({{"pack.yaml", packMatching(run + "b")}}).value();
    EXPECT_TRUE(knowledge->mayMatch(run.substr(0, 64)));
    EXPECT_THAT(knowledge->match(run), IsEmpty());
    EXPECT_THAT(knowledge->match(run + "b"), testing::SizeIs(1));
}

TEST(UserPacks, AnOrdinaryPatternIsNeverGivenUp)
{
    const auto pattern = Expression::of(R"((?<who>\S+) for (?<what>.+) expired on [\d-]+)", Expression::Trust::User);
    for (int i = 0; i < 200'000; ++i)
        ASSERT_TRUE(pattern->find(after(widgetLog, "\n")));
    EXPECT_FALSE(pattern->isTooSlow());
}

} // namespace
} // namespace gs::test
