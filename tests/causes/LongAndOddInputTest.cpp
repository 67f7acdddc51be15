#include "core/base/Text.h"
#include "core/knowledge/Wording.h"
#include "core/load/UserPacks.h"
#include "core/parse/Format.h"
#include "tests/support/Support.h"

#include <QScopeGuard>

#include <filesystem>

namespace gs::test {
namespace {

const std::string calmLine = "I0301 10:00:03.000000       1 mill.go:20] turning\n";

std::string saved(std::string_view text, std::string_view name = "paste.txt")
{
    return writeFile(concat(scratchFolder(), "/", name), text);
}

std::string repeated(std::string_view text, std::size_t times)
{
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

std::string packMatching(std::string_view pattern)
{
    return saved(concat("signatures:\n- id: mine\n  title: The {part} is worn\n  match: '", pattern, "'\n"), "p.yaml");
}

TEST(LongAndOddInput, LongEvidenceKeepsItsEndInJsonAndInADraft)
{
    const std::string line = repeated("could not sync: ", 200) + "etcdserver: mvcc: database space exceeded";
    const std::string log = saved(concat(calmLine, "E0301 10:00:04.000000       1 mill.go:9] ", line, "\n"), "a.log");
    const DocumentPtr json = parsed(gatherscope({"analyze", "--format", "json", log}).out);
    const Value evidence = json->root()["findings"].item(0)["evidence"].item(0);
    EXPECT_THAT(evidence["quote"].string(), testing::StartsWith("E0301 10:00:04"));
    EXPECT_THAT(evidence["quoteEnd"].string(), testing::EndsWith("database space exceeded"));

    const std::string draft = scratchFolder() + "/draft.md";
    ASSERT_EQ(gatherscope({"export", log, "-o", draft}).status, 0);
    EXPECT_THAT(readFile(draft), HasSubstr("sync: etcdserver: mvcc: database space exceeded"));
}

TEST(LongAndOddInput, ALongLogHasItsFatalLinesAndItsLastErrorsQuoted)
{
    const std::string log = concat(calmLine, "E0301 10:00:03.000000       1 mill.go:12] an old jam\n",
                                   "F0301 10:00:03.000000       1 mill.go:77] the wheel came off\n",
                                   repeated(calmLine, 8000), "E0301 10:00:04.000000       1 mill.go:12] a new jam\n");
    const std::string text = gatherscope({"analyze", saved(log, "mill.log")}).out;
    EXPECT_THAT(text, HasSubstr("the wheel came off"));
    EXPECT_THAT(text, HasSubstr("a new jam"));
    EXPECT_THAT(text, Not(HasSubstr("an old jam")));
}

TEST(LongAndOddInput, APersonsSentenceIsNoErrorLine)
{
    const std::string text
        = gatherscope({"analyze",
                       saved("Hello, the upgrade failed last night.\nWe cannot explain this error:\n"
                             "mill: could not turn the wheel\nFailed to open the sluice\nerror: no water\n")})
              .out;
    EXPECT_THAT(text, Not(HasSubstr("last night")));
    EXPECT_THAT(text, Not(HasSubstr("cannot explain")));
    EXPECT_THAT(text, HasSubstr("> mill: could not turn"));
    EXPECT_THAT(text, HasSubstr("> Failed to open"));
}

TEST(LongAndOddInput, AMessageThatSomeoneDeniesSeeingIsNoAlarm)
{
    for (const char* words : {"There is no \"mvcc: database space exceeded\" in the logs.",
                              "We don't see any `mvcc: database space exceeded`."})
        EXPECT_THAT(alarmsIn(*loadText(concat(words, "\nThanks\n"))), IsEmpty()) << words;
    EXPECT_THAT(alarmsIn(*loadText("We see \"mvcc: database space exceeded\" in the logs.\n")), Not(IsEmpty()));
}

TEST(LongAndOddInput, OnlyTheLatestRecoveryDecides)
{
    const std::string fault = "The update cannot be verified: unable to locate a valid signature\n\n";
    const std::string recovery = "Payload loaded version=\"4.16.3\"\n\n";
    EXPECT_THAT(alarmsIn(*loadText(recovery + fault + recovery)), IsEmpty());
    EXPECT_THAT(alarmsIn(*loadText(recovery + recovery + fault)), Not(IsEmpty()));
}

TEST(LongAndOddInput, AFigureIsNoName)
{
    for (const char* figure : {"2026-01-01", "4.16.3", "v4.16.3", "1m30.5s", "2026/01/01"})
        EXPECT_FALSE(isInsideName(figure, 4)) << figure;
    for (const char* name : {"3scale-operator", "x509-exporter", "vms-1.2"})
        EXPECT_TRUE(isInsideName(name, 4)) << name;
}

TEST(LongAndOddInput, AUsersSignatureNamesEachThingThatItFinds)
{
    const std::string lines = "E0301 10:00:01.000000       1 mill.go:9] the axle is worn out\n"
                              "E0301 10:00:02.000000       1 mill.go:9] the cog is worn out\n";
    const std::string pack = packMatching(R"(the (?<part>\w+) is worn out)");
    for (const std::string& input : {lines, "$ oc logs mill\n" + lines, repeated(calmLine, 8000) + lines}) {
        const std::string text = gatherscope({"analyze", "--rules", pack, saved(input)}).out;
        EXPECT_THAT(text, HasSubstr("The axle is worn"));
        EXPECT_THAT(text, HasSubstr("The cog is worn"));
    }
}

TEST(LongAndOddInput, ABadPackInTheSettingsStopsOnlyWhatDiagnoses)
{
    const auto tidy = qScopeGuard([] { std::filesystem::remove_all(userPackFolder()); });
    writeFile(userPackFolder() + "/bad.yaml", "signatures:\n- id: turns\n  macth: turns\n");
    const std::string pod = saved("apiVersion: v1\nkind: Pod\nmetadata:\n  name: mill\n  namespace: river\n");
    const Output listed = gatherscope({"get", "pods", "-A", "--from", pod});
    EXPECT_EQ(listed.status, 0);
    EXPECT_THAT(listed.out, HasSubstr("mill"));
    EXPECT_THAT(listed.err, HasSubstr("bad.yaml:3"));
    EXPECT_EQ(gatherscope({"analyze", pod}).status, 2);
    EXPECT_EQ(gatherscope({"compare", pod, pod}).status, 2);
}

TEST(LongAndOddInput, RefusedPodsWithNoOwnerAreAWorkloads)
{
    EXPECT_THAT(
        gatherscope({"analyze", saved("Error creating: pods \"mill-\" is forbidden: exceeded quota: small\n")}).out,
        HasSubstr("A workload cannot create pods"));
}

TEST(LongAndOddInput, ADescribedReplicaSetThatHasItsPodsIsOverItsRefusal)
{
    const auto alarmsWith = [](std::string_view current) {
        return alarmsIn(*loadText(concat(
            "$ oc describe rs mill-5d8f7c\nName:         mill-5d8f7c\nNamespace:    river\nReplicas:     ", current,
            " current / 2 desired\nPods Status:  ", current,
            " Running / 0 Waiting / 0 Succeeded / 0 Failed\nEvents:\n"
            "  Type     Reason        Age  From                   Message\n"
            "  Warning  FailedCreate  40m  replicaset-controller  Error creating: pods \"mill-5d8f7c-\" is "
            "forbidden: exceeded quota: small\n")));
    };
    EXPECT_THAT(alarmsWith("0"), Not(IsEmpty()));
    EXPECT_THAT(alarmsWith("2"), IsEmpty());
}

TEST(LongAndOddInput, TextThatIsTooLongToBeSearchedNamesTheLimit)
{
    const std::string folder = scratchFolder();
    writeFile(folder + "/a.log", calmLine);
    writeFile(folder + "/notes/dump.txt", repeated("the wheel turns and turns\n", 170000));
    const SnapshotPtr snapshot = load({folder});
    ASSERT_EQ(snapshot->problems().size(), 1U);
    EXPECT_THAT(snapshot->problems()[0].message.english(), HasSubstr("only up to 4"));

    FileIndex index;
    index.file.content = diskContent(folder + "/a.log", (std::uint64_t(1) << 30) + 1);
    pasteFormats().front().read(index, Job());
    ASSERT_EQ(index.problems.size(), 1U);
    EXPECT_THAT(index.problems[0].english(), HasSubstr("a transcript may hold 1"));
}

} // namespace
} // namespace gs::test
