#include "core/base/Pattern.h"
#include "tests/export/ExportSupport.h"

namespace gs::test::exports {

namespace {

using testing::AllOf;

/// Unredacted, so that only what is left out is missing.
std::string evidenceIn(const Snapshot& snapshot, const std::vector<Pin>& pins = {})
{
    ExportChoice choice = allFindings(snapshot);
    choice.pins = pins;
    choice.redaction.enabled = false;
    const Export made = exported(snapshot, choice);
    const SnapshotPtr reopened = load({writeFile(scratchFolder() + "/bundle.zip", made.bytes)});
    EXPECT_THAT(outlinesOf(snapshot), Not(IsEmpty()));
    EXPECT_EQ(outlinesOf(*reopened), outlinesOf(snapshot));
    EXPECT_THAT(reopened->problems(), IsEmpty());
    std::string all;
    for (const ArchiveMember& file : made.files)
        all += file.path.starts_with("evidence/") ? file.bytes : "";
    return all;
}

std::string pod(const std::string& name, const std::string& ns, bool failing)
{
    return fill(
        R"({"apiVersion":"v1","kind":"Pod","metadata":{"name":"$name","namespace":"$space","creationTimestamp":"2026-03-10T10:00:00Z",)"
        R"("annotations":{"okapi.com/owner":"free-note","openshift.io/scc":"restricted-v2"}},"spec":{"containers":[{"name":"app","image":"quay.io/a/b:1",)"
        R"("args":["free-argument"],"env":[{"name":"MODE","value":"free-value"}]}]},"status":$status})",
        {{"name", name},
         {"space", ns},
         {"status",
          failing
              ? R"({"phase":"Pending","containerStatuses":[{"name":"app","ready":false,"restartCount":0,"image":"quay.io/a/b:1",)"
                R"("state":{"waiting":{"reason":"ImagePullBackOff","message":"Back-off pulling image"}}}]})"
              : R"({"phase":"Succeeded"})"}});
}

SnapshotPtr caseOfFile(const std::string& name, const std::string& text)
{
    return load({writeFile(concat(scratchFolder(), "/", name), text)});
}

TEST(ExportPruning, FreeTextGoesUnlessItIsCited)
{
    const SnapshotPtr snapshot = customerGather().object(pod("till", "shop", true)).snapshot();
    EXPECT_THAT(evidenceIn(*snapshot),
                AllOf(Not(HasSubstr("free-")), HasSubstr("MODE"), HasSubstr("restricted-v2"), HasSubstr("(left out)")));
    EXPECT_THAT(evidenceIn(*snapshot, {{.object = {"", "Pod", "shop", "till"}}}),
                AllOf(HasSubstr("free-value"), HasSubstr("free-argument")));
}

TEST(ExportPruning, ARecordingAndAListLoseTheirUnrelatedObjects)
{
    std::string recording = "{\"gatherscopeRecording\":1,\"content\":\"watch\"}\n";
    std::string watch;
    std::vector<std::string> items;
    for (int number = 0; number < 200; ++number) {
        items.push_back(number == 100
                            ? pod("till", "shop", true)
                            : pod("stranger-" + std::to_string(number), number % 2 ? "shop" : "other", false));
        watch += concat("{\n  \"type\": \"ADDED\",\n  \"object\": ", items.back(), "\n}\n");
        recording += concat(R"({"type":"ADDED","time":"2026-03-10T12:00:00Z","object":)", items.back(), "}\n");
    }
    for (const SnapshotPtr& snapshot :
         {caseOfFile("watch.jsonl", recording), caseOfFile("watch.json", watch),
          caseOfFile("pods.json",
                     concat("{\n\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[\n", join(items, ",\n"), "]}\n"))})
        EXPECT_THAT(evidenceIn(*snapshot),
                    AllOf(HasSubstr("till"), Not(HasSubstr("stranger")), Not(HasSubstr("free-"))));
}

TEST(ExportPruning, APasteLosesItsProse)
{
    const SnapshotPtr snapshot = caseOfFile(
        "paste.txt",
        concat(
            "Our board meets on Monday about the merger.\nPlease hurry with this one.\n\n$ oc get pod till -n shop -o json\n",
            pod("till", "shop", true), "\n\nKind regards from the merger team.\n"));
    EXPECT_THAT(evidenceIn(*snapshot),
                AllOf(HasSubstr("ImagePullBackOff"), Not(HasSubstr("merger")), Not(HasSubstr("hurry"))));
}

TEST(ExportPruning, ADescriptionLosesItsArgumentsAndEnvironment)
{
    const SnapshotPtr snapshot = caseOfFile("paste.txt", R"($ oc describe pod till -n shop
Name:         till
Namespace:    shop
Status:       Running
Containers:
  app:
    Args:
      --seed
      free-argument
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
    Restart Count:  12
    Environment:
      MODE:  free-value
)");
    EXPECT_THAT(evidenceIn(*snapshot), AllOf(HasSubstr("MODE:  (left out)"), Not(HasSubstr("free-"))));
}

TEST(ExportPruning, EveryLineThatTheDraftCitesIsInTheBundle)
{
    static const Pattern citation(R"((evidence/\S+), line (\d+)\)?\n\n```text\n([^\n]+))");
    const SnapshotPtr snapshot
        = customerGather().object(pod("till", "shop", true)).object(pod("stranger", "shop", false)).snapshot();
    const Files files
        = unpackedBundle(writeFile(scratchFolder() + "/bundle.zip", exported(*snapshot, allFindings(*snapshot)).bytes));
    const auto citations = citation.findAll(files.at("report/draft.md"));
    EXPECT_GE(citations.size(), 2U);
    for (const Pattern::Match& match : citations) {
        const std::string path = replaced(match[1], "\\", "");
        ASSERT_TRUE(files.contains(path)) << path;
        EXPECT_THAT(split(files.at(path), "\n").at(std::size_t(parseInteger(match[2]).value() - 1)),
                    HasSubstr(match[3]));
    }
}

} // namespace

} // namespace gs::test::exports
