#include "core/model/Kinds.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

const std::string crashing = "$ oc get pods -n shop\nNAME                  READY   STATUS             RESTARTS   AGE\n"
                             "web-5d9f7c6b4-x7k2p   0/1     CrashLoopBackOff   12         2h\n";

std::string textOf(const Snapshot& snapshot, const Log& log)
{
    return std::string(*snapshot.file(log.file).content->text()).substr(log.begin, log.end - log.begin);
}

TEST(PastedLogs, ACrashLoopQuotesItsLastWordsInAnyForm)
{
    const std::vector<std::pair<std::string, std::string>> logs{
        {"starting\nthe licence has run out", "the licence has run out"},
        {"Traceback (most recent call last):\n  File \"a.py\", line 1\n    x()\nKeyError: 'a'\n\n"
         "During handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n"
         "  File \"a.py\", line 3\nValueError: no crate",
         "ValueError: no crate"},
        {"panic: no crate\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:9 +0x1d", "panic: no crate"},
        {"Exception in thread \"main\" java.lang.IllegalStateException: no crate\n  at a.B.main(B.java:3)",
         "IllegalStateException: no crate"},
        {"{\"severity\":\"info\",\"message\":\"up\"}\n{\"severity\":\"error\",\"message\":\"no crate\"}", "no crate"}};
    for (const char* command : {"$ oc logs web-5d9f7c6b4-x7k2p\n", "$ oc logs -n shop deploy/web -p\n"}) {
        for (const auto& [log, words] : logs) {
            for (const std::string& text :
                 {concat(crashing, command, log), concat("```\n", command, log, "\n```\nwhat now?\n", crashing),
                  concat(crashing, command, log, "\n\nI have no idea why.")}) {
                SCOPED_TRACE(text);
                const SnapshotPtr snapshot = loadText(text);
                const auto& read = snapshot->clusters().at(0).logs();
                ASSERT_EQ(read.size(), 1U);
                EXPECT_EQ(concat(read[0].ns, "/", read[0].pod), "shop/web-5d9f7c6b4-x7k2p");
                EXPECT_EQ(textOf(*snapshot, read[0]), log);
                EXPECT_THAT(runRule("pod-crash-loop", snapshot).findings.at(0).detail.english(), HasSubstr(words));
            }
        }
    }
}

TEST(PastedLogs, TheClientSaysWhichPodAndContainerItChose)
{
    const SnapshotPtr snapshot = loadText("$ oc logs -n shop ds/scale --previous\nFound 3 pods, using pod/scale-x7k2p\n"
                                          "Defaulted container \"weigh\" out of: weigh, proxy\nready\n"
                                          "$ oc logs -n shop web-0 proxy\nlistening\n");
    const auto& logs = snapshot->clusters().at(0).logs();
    ASSERT_EQ(logs.size(), 2U);
    EXPECT_EQ(std::tuple(logs[0].pod, logs[0].container, logs[0].role),
              std::tuple("scale-x7k2p", "weigh", LogRole::Previous));
    EXPECT_EQ(textOf(*snapshot, logs[0]), "ready");
    EXPECT_EQ(std::tuple(logs[1].pod, logs[1].container), std::tuple("web-0", "proxy"));
}

TEST(PastedLogs, WhatTheClientOrThePersonSaysIsNoLog)
{
    for (const char* output : {"Error from server (BadRequest): previous terminated container \"web\" not found",
                               "\nThis does not print a thing.", "2. See the error"})
        EXPECT_THAT(loadText(concat(crashing, "$ oc logs web-5d9f7c6b4-x7k2p\n", output))->clusters().at(0).logs(),
                    IsEmpty())
            << output;
}

} // namespace
} // namespace gs::test
