#include "core/query/search/Search.h"
#include "core/query/search/RequiredText.h"
#include "tests/logs/LogFixtures.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <random>

namespace gs::test {
namespace {

std::vector<std::uint64_t> linesMatching(const PatternSpec& spec, const std::string& text)
{
    const SnapshotPtr snapshot = loadText(text);
    std::vector<std::uint64_t> lines;
    search(*snapshot, {LinePattern::compile(spec).value(), filesToSearch(*snapshot)},
           [&](const std::vector<SearchHit>& hits) {
               for (const SearchHit& hit : hits)
                   lines.push_back(hit.line);
           });
    return lines;
}

TEST(Search, MatchesEachLineByItself)
{
    EXPECT_THAT(linesMatching({R"(a\s+b)"}, "a\nb\na b\n"), ElementsAre(3));
    EXPECT_THAT(linesMatching({"a[^x]*b"}, "a\nb\nab"), ElementsAre(3));
    EXPECT_THAT(linesMatching({"^$"}, "\na\n\nb\n"), ElementsAre(1, 3));
    EXPECT_THAT(linesMatching({"x*"}, "a\n\nb\n"), ElementsAre(1, 2, 3));
    EXPECT_THAT(linesMatching({R"(\Ab)"}, "ab\nba\n"), ElementsAre(2));
    EXPECT_THAT(linesMatching({"e.*"}, "e0123456789012345\ne\nx\nend"), ElementsAre(1, 2, 4));
    EXPECT_THAT(linesMatching({"^a"},
                              "\xEF\xBB\xBF"
                              "a\n"),
                ElementsAre(1));
}

TEST(Search, FindsAWholeWordAtTheEndOfALine)
{
    const std::string padding(200, '.');
    EXPECT_THAT(linesMatching({.text = "pod", .wholeWords = true}, padding + "\nthe pod\npods\npod\n" + padding),
                ElementsAre(2, 4));
}

TEST(Search, FindsTheLastMatchWhereverTheTextLiesInMemory)
{
    for (const char* expression : {R"(\d+\.\d+:\d+$)", R"(\([^)]+\))", R"("[^"]*")", R"(\[\w*\])"}) {
        LineMatcher matcher(LinePattern::compile({expression}).value());
        for (std::size_t shift = 0; shift < 128; ++shift) {
            const std::string line = std::string(200 + shift, 'x') + R"( "a" (b) [c] https://10.0.187.218:2380)";
            EXPECT_TRUE(matcher.matches(line)) << expression << ' ' << shift;
            for (const std::size_t following : {0, 70, 400})
                EXPECT_EQ(matcher.matchingLines(line + '\n' + std::string(following, 'y')).size(), 1U)
                    << expression << ' ' << shift;
        }
    }
}

TEST(Search, KnowsUnicodeAndSurvivesInvalidBytes)
{
    EXPECT_THAT(linesMatching({"^.s$"}, "µs\nms\nmms\n"), ElementsAre(1, 2));
    EXPECT_THAT(linesMatching({"ÉCHEC", true, true}, "échec\nechec\n"), ElementsAre(1));
    EXPECT_THAT(linesMatching({"aé?b"}, "ab\naéb\nacb\n"), ElementsAre(1, 2));
    EXPECT_THAT(linesMatching({"fail(ed)?"}, "\xFF\xC3 failed\nok\n"), ElementsAre(1));
}

TEST(Search, KnowsWhatEveryMatchMustHold)
{
    const std::vector<std::pair<std::string, std::string>> cases{{R"(id=\d{5} user\.name: \w+)", " user.name: "},
                                                                 {"errors? (in the|at the) pod", "error"},
                                                                 {"[a-z|)]+ failed{0,2}", " faile"},
                                                                 {"(?i)watch CLOSE", "watch CLO"},
                                                                 {"first|second", ""},
                                                                 {R"(abc\x41defg)", ""},
                                                                 {"(?x)a b c d", ""},
                                                                 {"[]abcd]x", ""}};
    for (const auto& [expression, text] : cases)
        EXPECT_EQ(requiredTextOf(expression, false).text, text) << expression;
    EXPECT_THAT(linesMatching({"(?i)disk full"}, "DI\u017F\u212A FULL\nfull\n" + std::string(200, '.')),
                ElementsAre(1));
}

TEST(Search, SeededExpressionsMatchAsTheyDoLineByLine)
{
    std::mt19937 random(1);
    const std::vector<std::string> parts{"abab",  "ba", "aabb", "é", "B",    "?",   "*", "+",
                                         "{0,1}", "|",  "(",    ")", "[ab]", "\\.", "."};
    const auto draw = [&](std::size_t count, std::size_t among) {
        std::string text;
        for (; count > 0; --count)
            text += parts[random() % among];
        return text;
    };
    std::vector<std::string> lines(200);
    std::ranges::generate(lines, [&] { return draw(random() % 6, 5); });
    const std::string text = join(lines, "\n") + '\n';
    for (int round = 0; round < 400; ++round) {
        const PatternSpec spec{.text = draw(2 + random() % 5, parts.size()), .ignoreCase = round % 4 == 0};
        const QRegularExpression reference(toQString(spec.ignoreCase ? "(?i)" + spec.text : spec.text));
        if (!reference.isValid() || contains(spec.text, "(?") || contains(spec.text, "(*"))
            continue;
        EXPECT_EQ(std::ssize(LineMatcher(LinePattern::compile(spec).value()).matchingLines(text)),
                  std::ranges::count_if(
                      lines, [&](const std::string& line) { return reference.match(toQString(line)).hasMatch(); }))
            << spec.text;
    }
}

TEST(Search, TakesLiteralsAndPatternsThatNeedBacktracking)
{
    EXPECT_THAT(linesMatching({"a.[0]", true}, "a.[0]\nab0\n"), ElementsAre(1));
    EXPECT_THAT(linesMatching({"A.[0]", true, true}, "a.[0]\nab0\n"), ElementsAre(1));
    EXPECT_THAT(linesMatching({R"(\b(\w+) \1(?! x))"}, "go go\ngo on\n"), ElementsAre(1));
}

TEST(Search, NumbersEachLineOnceWhereverTheSharesAreCut)
{
    // Line feeds fall just before, on and just after the cuts, and one line spans a whole share.
    constexpr std::size_t share = searchShareBytes;
    std::string text;
    for (const std::size_t feedAt : {share - 1, share + 9, 2 * share, 3 * share - 2, 4 * share + 1})
        text += std::string(feedAt - text.size() - 3, 'x') + "hit\n";
    EXPECT_THAT(linesMatching({"hit"}, text + "miss\nhit"), ElementsAre(1, 2, 3, 4, 5, 7));
}

TEST(Search, CountsBeyondTheHitsItHandsOverAndCanBeStopped)
{
    const SnapshotPtr snapshot = loadText("a\na\na\n");
    const SearchRequest request{*LinePattern::compile({"a"}), filesToSearch(*snapshot), SearchRequest::Detail::Excerpts,
                                2};
    std::size_t handed = 0;
    EXPECT_EQ(search(*snapshot, request, [&](const auto& hits) { handed += hits.size(); }).lines, 3U);
    EXPECT_EQ(handed, 2U);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(search(*snapshot, request, {}, {stop.get_token()}).lines, 0U);
}

TEST(SearchCommand, PrintsContextAsGrepDoes)
{
    const std::string folder
        = writeGather(shopGather().file("a.txt", "1\nhit\r\n3\nhit\n5\n6\n7\nhit").file("b.txt", "hit\n2\n"));
    const Output found = gatherscope({"search", "-C", "1", "hit", folder});
    EXPECT_EQ(found.status, 0);
    EXPECT_EQ(found.out,
              "a.txt-1-1\na.txt:2:hit\na.txt-3-3\na.txt:4:hit\na.txt-5-5\n--\na.txt-7-7\na.txt:8:hit\n--\n"
              "b.txt:1:hit\nb.txt-2-2\n");
    EXPECT_EQ(gatherscope({"search", "-l", "-i", "HIT", folder}).out, "a.txt\nb.txt\n");
    EXPECT_EQ(gatherscope({"search", "--path", "b.t", "hit", folder}).out, "b.txt:1:hit\n");
}

TEST(SearchCommand, ReadsCompressedAndBinaryFilesUnlessToldNotTo)
{
    const std::string folder
        = writeGather(shopGather().file("z.txt", "needle\n").file("nul.txt", std::string("\0\nneedle\n", 9)));
    ASSERT_EQ(runProgram("gzip", {folder + "/z.txt"}).status, 0);
    EXPECT_EQ(gatherscope({"search", "--count", "needle", folder}).out, "2\n");
    EXPECT_EQ(gatherscope({"search", "-I", "needle", folder}).out, "z.txt.gz:1:needle\n");
}

TEST(SearchCommand, TellsNoMatchFromAMistake)
{
    const std::string folder = writeGather(shopGather());
    const Output none = gatherscope({"search", "--count", "no such text", folder});
    EXPECT_EQ(none.status, 1);
    EXPECT_EQ(none.out, "0\n");
    const Output bad = gatherscope({"search", "a(", folder});
    EXPECT_EQ(bad.status, 2);
    EXPECT_THAT(bad.err, HasSubstr("missing closing parenthesis"));
    EXPECT_EQ(gatherscope({"search", "-F", "a(", folder}).status, 1);
    EXPECT_EQ(gatherscope({"search", "-C", "x", "a", folder}).status, 2);
}

class SearchOnRealData : public testing::TestWithParam<std::string> {};

TEST_P(SearchOnRealData, CountsWhatRipgrepCounts)
{
    REQUIRE_DATA();
    if (QStandardPaths::findExecutable(QStringLiteral("rg")).isEmpty())
        GTEST_SKIP() << "ripgrep is not installed";
    // ripgrep inflates a file, but does not look into an archive.
    const std::string tree = unpacked(GetParam());
    const std::string inner = scratchFolder();
    int archives = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(tree)) {
        if (const std::string path = entry.path(); path.ends_with(".tgz") || path.ends_with(".tar.gz")) {
            const std::string folder = concat(inner, "/", std::to_string(++archives));
            std::filesystem::create_directory(folder);
            ASSERT_EQ(runProgram("tar", {"-xf", path, "-C", folder}).status, 0) << path;
        }
    }
    runProgram("chmod", {"-R", "u+rwX", inner});

    const SnapshotPtr snapshot = realCase(GetParam());
    for (const PatternSpec& spec : {PatternSpec{"[0]", true},
                                    {"error"},
                                    {"DEGRADED", true, true},
                                    {R"(:\s+-)"},
                                    {R"(\d+\.\d+:\d+$)"},
                                    {R"(\([^)]+\))"},
                                    {"^.{80}$"},
                                    {"pod", false, false, true}}) {
        std::vector<std::string> arguments{"-acz", "-uu", "--no-filename", "-g!*.tgz", "-g!*.tar.gz", "-e", spec.text,
                                           tree,   inner};
        for (const auto& [wanted, flag] :
             {std::pair(spec.literal, "-F"), {spec.ignoreCase, "-i"}, {spec.wholeWords, "-w"}}) {
            if (wanted)
                arguments.emplace_back(flag);
        }
        const std::string counts = runProgram("rg", arguments).out;
        std::uint64_t expected = 0;
        for (const std::string_view count : split(counts, "\n"))
            expected += std::uint64_t(parseInteger(count).value_or(0));
        EXPECT_GT(expected, 0U) << spec.text;
        EXPECT_EQ(search(*snapshot, {*LinePattern::compile(spec), filesToSearch(*snapshot)}).lines, expected)
            << spec.text;
    }
}

INSTANTIATE_TEST_SUITE_P(Gathers, SearchOnRealData, testing::Values(awsGather, azureGather, gcpGather));

} // namespace
} // namespace gs::test
