#include "core/knowledge/Examples.h"
#include "core/knowledge/InnermostReason.h"
#include "core/knowledge/Literals.h"
#include "core/knowledge/Wording.h"
#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

/// "attempt target failure" for each error.
std::vector<std::string> errorsIn(std::string_view text)
{
    std::vector<std::string> errors;
    for (const ErrorReading& error : Knowledge::builtIn()->errorsIn(text))
        errors.push_back(concat(error.attempts.empty() ? "-" : error.attempts[0], " ",
                                error.target.empty() ? "-" : error.target, " ", error.failure));
    return errors;
}

bool finds(const std::string& pattern, std::string_view text)
{
    return Expression::of(pattern, Expression::Trust::User)->find(plainWording(text)).has_value();
}

TEST(Wording, EscapesAndWrappingAreUndone)
{
    EXPECT_EQ(plainWording("  Get \\\\\\\"https://a/?x=1\\u0026y\\\\\\\":\\n\tdial \r\n   tcp "),
              R"(Get "https://a/?x=1&y": dial tcp)");
    EXPECT_EQ(plainWording(R"(C:\Users)"), R"(C:\Users)");
    EXPECT_THAT(statementWording(std::string(100'000, 'x') + " the cause"), testing::EndsWith("x the cause"));
}

TEST(Wording, AMatchCannotBeginOrEndInsideAName)
{
    EXPECT_FALSE(finds("quota", "pods of quota-manager are forbidden"));
    EXPECT_FALSE(finds("forbidden.*quota", "forbidden: no constraint admits quota-manager"));
    EXPECT_FALSE(finds("x509", "pull registry.example.com/x509/exporter:1"));
    EXPECT_FALSE(finds("timeout", R"(deployment "timeout" is not ready)"));
    EXPECT_TRUE(finds("quota", "quota-manager has exceeded its quota."));
    EXPECT_TRUE(finds("OutOfMemoryError", "java.lang.OutOfMemoryError: Java heap space"));
    EXPECT_TRUE(finds("timeout", R"({"error":"timeout"})"));
    EXPECT_TRUE(finds("pod (?<app>[a-z]+)", "pod cart-5d6f failed"));
}

TEST(ErrorChains, AreReadAsAttemptTargetAndFailure)
{
    EXPECT_THAT(
        errorsIn(
            R"(failed calling webhook "v.shop.example": Post "https://hook.shop.svc:443/v": dial tcp 10.128.0.9:8443: connect: no route to host)"),
        ElementsAre("call-webhook service no-route"));
    EXPECT_THAT(
        errorsIn(R"(Get \"https://api-int.a.example:6443/x\": proxyconnect tcp: dial tcp 192.0.2.1:3128: i/o timeout)"),
        ElementsAre("- proxy timeout"));
    EXPECT_THAT(
        errorsIn(
            R"(Get "https://shop.apps.a.example/": dial tcp: lookup shop.apps.a.example on 172.30.0.10:53: read udp 10.0.0.2:5->172.30.0.10:53: i/o timeout)"),
        ElementsAre("- apps resolver-down"));
    EXPECT_THAT(errorsIn("all is well at https://api.a.example:6443"), IsEmpty());
}

TEST(ErrorChains, EveryErrorIsGivenAndTheInnermostLeads)
{
    EXPECT_THAT(
        errorsIn(
            R"(initializing source docker://quay.io/a/b: unauthorized: no access (Mirrors also failed: [m.example:5000/a/b: Get "https://m.example:5000/v2/": x509: certificate signed by unknown authority]))"),
        ElementsAre("pull-from-mirror - unknown-authority", "pull-image - unauthorized"));
    EXPECT_THAT(
        errorsIn(
            R"(context deadline exceeded, the last error was: Get "https://10.0.0.1:10250/": dial tcp 10.0.0.1:10250: connect: connection refused)"),
        ElementsAre("- kubelet refused", "- - deadline"));
    EXPECT_THAT(
        errorsIn("ADegraded: Get \"https://api.a.example:6443\": EOF\nBDegraded: dial tcp 10.0.0.3:2379: i/o timeout"),
        ElementsAre("- api eof", "- etcd timeout"));
}

TEST(ErrorChains, TheInnermostReasonIsEnoughOfTheEndToMakeSense)
{
    EXPECT_EQ(
        innermostReason(
            R"("Sync failed" err="attach: rpc error: code = Internal desc = the array has fenced this host off from every LUN" pod="a/b")"),
        "the array has fenced this host off from every LUN");
    EXPECT_EQ(
        innermostReason("update: sync units: could not run the helper for the extra units of the node: exit status 9."),
        "could not run the helper for the extra units of the node: exit status 9");
    EXPECT_EQ(innermostReason(""), "");
}

TEST(Literals, AreWhatEveryMatchMustHold)
{
    EXPECT_THAT(requiredLiterals(R"(licence for (?<product>\S+) has Expired)"), ElementsAre("licence for "));
    EXPECT_THAT(requiredLiterals("(?:read|write) faults?"), ElementsAre("read fault", "write fault"));
    EXPECT_THAT(requiredLiterals(R"(pod "a long name" gone)"), ElementsAre("a long name"));
    EXPECT_THAT(requiredLiterals(R"(failed|\d+)"), IsEmpty());
    EXPECT_THAT(requiredLiterals("(?x) f a i l e d"), IsEmpty());
}

TEST(Literals, NeverLoseAMatchOfARandomPattern)
{
    std::mt19937 random(14);
    const auto pick
        = [&](std::initializer_list<std::string_view> all) { return std::string(all.begin()[random() % all.size()]); };
    const std::function<std::string(int)> pattern = [&](int depth) {
        std::string text;
        for (auto parts = 1 + random() % 3; parts > 0; --parts) {
            text += depth < 2 && random() % 3 == 0
                ? concat(pick({"(", "(?:", "(?<n>", "(?=", "(?!"}), pattern(depth + 1),
                         random() % 2 ? "|" + pattern(depth + 1) : "", ")")
                : pick({"a", "ab", "Ba", " b", "[ab]", ".", "\\w", "\""});
            text += pick({"", "", "", "?", "*", "+", "{2}", "{0,1}", "+?"});
        }
        return text;
    };
    int matched = 0;
    for (int round = 0; round < 1500; ++round) {
        const std::string expression = pattern(0);
        const auto compiled = Expression::of(expression, Expression::Trust::User, Expression::Names::Visible);
        const std::vector<std::string> literals = requiredLiterals(expression);
        for (int trial = 0; compiled && !literals.empty() && trial < 10; ++trial) {
            std::string text;
            while (text.size() < 8)
                text += pick({"a", "b", "A", " ", "\""});
            if (!compiled->find(text))
                continue;
            ++matched;
            EXPECT_TRUE(
                std::ranges::any_of(literals, [&](const std::string& l) { return contains(lowerCase(text), l); }))
                << expression << " on " << text;
        }
    }
    EXPECT_GT(matched, 1000);
}

TEST(Literals, TheFinderFindsWhatAPlainSearchDoes)
{
    std::mt19937 random(15);
    const auto word = [&](std::size_t size, std::string_view letters) {
        std::string text;
        while (text.size() < size)
            text += letters[random() % letters.size()];
        return text;
    };
    for (int round = 0; round < 60; ++round) {
        std::vector<std::string> literals;
        std::string text;
        while (literals.size() < 20) {
            literals.push_back(word(LiteralFinder::shortest + random() % 12, "ab ["));
            text += word(random() % 9, "aAbB {[") + replaced(literals.back(), "a", round % 2 ? "A" : "a");
        }
        std::vector<LiteralFinder::Hit> wanted;
        const std::string lower = lowerCase(text);
        for (std::uint32_t i = 0; i < literals.size(); ++i) {
            for (auto at = lower.find(literals[i]); at != lower.npos; at = lower.find(literals[i], at + 1))
                wanted.push_back({i, std::uint32_t(at)});
        }
        std::vector<LiteralFinder::Hit> hits;
        LiteralFinder(literals).find(text, hits);
        std::ranges::sort(hits);
        EXPECT_TRUE(hits == wanted) << text;
    }
}

TEST(Templates, TakeValuesOnceAndQuoteThemInCommands)
{
    const auto text = Template::of("{pod} is 100%1 {gone|lost}: `oc logs {pod} {other} -o jsonpath={.a}`");
    EXPECT_EQ(text->filled({{"pod", "a; %2 {pod}"}}).english(),
              "a; %2 {pod} is 100%1 lost: `oc logs 'a; %2 {pod}' OTHER -o jsonpath={.a}`");
}

} // namespace
} // namespace gs::test
