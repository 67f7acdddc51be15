#include "tests/writes/Captures.h"

namespace gs::test {
namespace {

using enum CaptureForm;
using enum WriteClass;

const Writer controller{"system:serviceaccount:shop:controller", "shop-controller/v1.2"};
const ObjectRef cart = ObjectRef::of({"shop.example.com", "Widget"}, "shop", "cart");
const ObjectRef till = ObjectRef::of({"shop.example.com", "Widget"}, "shop", "till");

/// Two creates, two meaningful writes, three of a timestamp only, one no-op and one conflict.
CapturingServer story()
{
    CapturingServer server;
    const auto report = [&](const ObjectRef& ref, std::string_view state, Duration pause) {
        server.wait(pause);
        server.put(ref, concat(R"({"status":{"lastSyncTime":")", server.now(), R"(","state":")", state, "\"}}"),
                   controller);
    };
    for (const char* idle : {"window", "wall"})
        server.put(ObjectRef::of(till.type(), "shop", idle), "{}", controller);
    server.beginCapture();
    server.put(till, "{}", controller);
    server.put(cart, "{}", controller);
    report(till, "open", 5s);
    report(cart, "naïve", 5s);
    report(cart, "naïve", 0s);
    server.conflict(cart, controller);
    report(cart, "naïve", 5s);
    report(cart, "naïve", 5s);
    report(cart, "naïve", 5s);
    return server;
}

const KindWrites& widgetsIn(const SnapshotPtr& snapshot)
{
    return historyOf(snapshot).kinds.at(1);
}

std::vector<WriteClass> classesOf(const SnapshotPtr& snapshot, const ObjectRef& ref, bool storedOnly = true)
{
    std::vector<WriteClass> classes;
    const ObjectWrites* object = widgetsIn(snapshot).find(ref);
    for (const Write& write : object ? std::span(object->writes) : std::span<const Write>()) {
        if (!storedOnly || isStored(write.type))
            classes.push_back(write.type);
    }
    return classes;
}

class EachCaptureForm : public testing::TestWithParam<CaptureForm> {};
INSTANTIATE_TEST_SUITE_P(Writes, EachCaptureForm, testing::ValuesIn(formsWithBodies),
                         [](const auto& form) { return replaced(fileNameOf(form.param), ".", "_"); });

TEST_P(EachCaptureForm, GivesTheSameWritesAndDiffs)
{
    const SnapshotPtr snapshot = story().snapshot({GetParam()});
    EXPECT_THAT(snapshot->problems(), IsEmpty());
    ASSERT_THAT(classesOf(snapshot, cart),
                ElementsAre(Created, Meaningful, TimestampOnly, TimestampOnly, TimestampOnly));
    const ObjectWrites& object = *widgetsIn(snapshot).find(cart);
    const Write& last = object.writes.back();
    ASSERT_EQ(last.changes().size(), 1U);
    EXPECT_EQ(last.changes()[0].path, "status.lastSyncTime");
    EXPECT_EQ(last.changes()[0].before, "\"2026-03-10T11:00:20Z\"");
    EXPECT_EQ(last.changes()[0].after, "\"2026-03-10T11:00:25Z\"");
    EXPECT_EQ(last.writerName(), "shop-controller");
    EXPECT_EQ(last.timeIsEstimate, GetParam() != AuditWithBodies);
    EXPECT_TRUE(evidenceOf(*snapshot, {&object, &last}).source.valid());

    const WriteFigures figures(widgetsIn(snapshot).counts, widgetsIn(snapshot).sources);
    EXPECT_EQ(figures.stored, 7);
    EXPECT_EQ(figures.requests, GetParam() == AuditWithBodies ? std::optional(9) : std::nullopt);
    EXPECT_EQ(figures.conflicts, GetParam() == AuditWithBodies ? std::optional(1) : std::nullopt);
}

TEST_P(EachCaptureForm, SurvivesTheLineEndsOfATerminal)
{
    const SnapshotPtr snapshot
        = loadText(replaced(story().capture(GetParam()), "\n", "  \r\n"), fileNameOf(GetParam()));
    EXPECT_THAT(snapshot->problems(), IsEmpty());
    EXPECT_THAT(classesOf(snapshot, cart),
                ElementsAre(Created, Meaningful, TimestampOnly, TimestampOnly, TimestampOnly));
}

TEST_P(EachCaptureForm, CutInItsLastRecordKeepsAllBeforeAndInventsNoChange)
{
    CapturingServer server = story();
    const std::size_t whole = server.capture(GetParam()).size();
    server.wait(5s);
    server.put(cart, concat(R"({"status":{"lastSyncTime":")", server.now(), R"(","state":"naïve"}})"), controller);
    const std::string text = server.capture(GetParam());
    for (std::size_t cut = whole; cut < text.size(); cut += 7) {
        SCOPED_TRACE(text.substr(whole, cut - whole));
        const SnapshotPtr snapshot = loadText(text.substr(0, cut), fileNameOf(GetParam()));
        const WriteCounts counts = widgetsIn(snapshot).counts;
        ASSERT_EQ(counts[Created], 2);
        ASSERT_EQ(counts[Meaningful], 2);
        ASSERT_THAT(counts[TimestampOnly], testing::AnyOf(3, 4));
        ASSERT_EQ(counts[Deleted], 0);
    }
    EXPECT_THAT(loadText(text.substr(0, (whole + text.size()) / 2), fileNameOf(GetParam()))->problems(),
                Not(IsEmpty()));
}

TEST_P(EachCaptureForm, WithAnyOtherCountsEachWriteOnce)
{
    const CapturingServer server = story();
    std::vector others(formsWithBodies.begin(), formsWithBodies.end());
    others.push_back(AuditWithoutBodies);
    for (const CaptureForm other : others) {
        SCOPED_TRACE(fileNameOf(other));
        const SnapshotPtr snapshot = server.snapshot({GetParam(), other});
        EXPECT_THAT(classesOf(snapshot, cart),
                    ElementsAre(Created, Meaningful, TimestampOnly, TimestampOnly, TimestampOnly));
        const WriteCounts counts = widgetsIn(snapshot).counts;
        const bool isAudited = GetParam() == AuditWithBodies || other == AuditWithBodies || other == AuditWithoutBodies;
        EXPECT_EQ(counts.stored(), 7);
        EXPECT_EQ(counts.requests, isAudited ? 9 : 0);
        EXPECT_EQ(counts.all(), isAudited ? 9 : 7);
    }
}

TEST_P(EachCaptureForm, TellsARecreationFromAnEdit)
{
    CapturingServer server = story();
    server.remove(till, controller);
    server.wait(5s);
    server.put(till, "{}", controller);
    // Without events, a deletion looks like one more version.
    const bool showsDeletions = GetParam() != WatchJson && GetParam() != WatchYaml;
    EXPECT_THAT(classesOf(server.snapshot({GetParam()}), till),
                ElementsAre(Created, Meaningful, showsDeletions ? Deleted : BookkeepingOnly, Created));
}

TEST(WatchCapture, OpensWithObjectsThatAreNotWrites)
{
    CapturingServer server = story();
    server.beginCapture();
    server.put(till, R"({"status":{"state":"closed"}})", controller);
    for (const CaptureForm form : {WatchJson, WatchJsonEvents, WatchYaml, WatchYamlEvents}) {
        const SnapshotPtr snapshot = server.snapshot({form});
        EXPECT_EQ(widgetsIn(snapshot).counts.all(), 1) << fileNameOf(form);
        EXPECT_THAT(classesOf(snapshot, till), ElementsAre(Meaningful));
    }
    EXPECT_THAT(classesOf(server.snapshot({EtcdFields}), till), ElementsAre(Uncompared));
}

TEST(EtcdCapture, ComparesTheFirstWriteWithItsPreviousValue)
{
    const SnapshotPtr snapshot = loadText(R"(progress notify: 7
PUT
/kubernetes.io/shop.example.com/widgets/shop/till
{"apiVersion":"shop.example.com/v1","kind":"Widget","metadata":{"name":"till"},"status":{"state":"open"}}

/kubernetes.io/shop.example.com/widgets/shop/till
{"apiVersion":"shop.example.com/v1","kind":"Widget","metadata":{"name":"till"},"status":{"state":"closed"}}

)");
    ASSERT_THAT(classesOf(snapshot, till), ElementsAre(Meaningful));
    EXPECT_EQ(widgetsIn(snapshot).find(till)->writes[0].fields(), "status.state");
}

TEST(AuditCapture, WithoutBodiesKnowsOnlyWhatTheVersionsSentShow)
{
    const SnapshotPtr snapshot = story().snapshot({AuditWithoutBodies});
    const KindWrites& widgets = widgetsIn(snapshot);
    const WriteFigures figures(widgets.counts, widgets.sources);
    EXPECT_EQ(figures.requests, 9);
    EXPECT_EQ(figures.noOps, 1);
    EXPECT_EQ(figures.conflicts, 1);
    EXPECT_EQ(figures.storedAtLeast, 5);
    EXPECT_EQ(figures.stored, std::nullopt);
    EXPECT_EQ(figures.timestampOnly, std::nullopt);
    EXPECT_EQ(figures.meaningful, std::nullopt);
    EXPECT_THAT(writeLimitsInWords(widgets).english(), HasSubstr("no bodies"));
}

TEST(AuditCapture, MergesTheGzippedLogsOfAllNodesInAGather)
{
    const CapturingServer server = story();
    const std::string log = server.capture(AuditWithBodies);
    std::array<std::string, 3> nodes;
    std::size_t turn = 0;
    for (std::string_view rest = log; !rest.empty();)
        nodes[turn++ % nodes.size()] += concat(takeLine(rest), "\n");
    const std::string folder = writeGather(server.gather());
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::string path
            = concat(folder, "/audit_logs/kube-apiserver/master-", std::to_string(node), "-audit.log");
        ASSERT_EQ(runProgram("gzip", {writeFile(path, nodes[node])}).status, 0);
    }
    EXPECT_THAT(classesOf(load({folder}), cart, false),
                ElementsAre(Created, Meaningful, NoOp, Conflict, TimestampOnly, TimestampOnly, TimestampOnly));
}

TEST(AuditCapture, LeavesOutReadsDryRunsAndEarlyStages)
{
    const std::string log = story().capture(AuditWithBodies);
    const std::string others = replaced(log, "id-", "other-");
    const SnapshotPtr snapshot
        = loadText(log + replaced(others, R"("requestURI":"/")", R"("requestURI":"/?dryRun=All")")
                       + replaced(others, "ResponseComplete", "RequestReceived")
                       + replaced(replaced(others, "\"update\"", "\"get\""), "\"create\"", "\"list\""),
                   "audit.log");
    EXPECT_EQ(widgetsIn(snapshot).counts.requests, 9);
    EXPECT_THAT(snapshot->problems(), IsEmpty());
}

TEST(AuditCapture, ReadsOnAfterADamagedLineAndNamesIt)
{
    std::string log = story().capture(AuditWithBodies);
    log.insert(log.find('\n') + 1, "{\"kind\":\"Event\",\"auditID\":\"cut\",\"verb\":\"upd\n");
    const SnapshotPtr snapshot = loadText(log, "audit.log");
    EXPECT_EQ(widgetsIn(snapshot).counts.requests, 9);
    ASSERT_EQ(snapshot->problems().size(), 1U);
    EXPECT_THAT(snapshot->problems()[0].message.english(), HasSubstr("line 2"));
}

TEST(AuditCapture, DoesNotCallATimeoutARefusal)
{
    const std::string log = story().capture(AuditWithBodies);
    EXPECT_EQ(widgetsIn(loadText(replaced(log, ":409", ":504"), "audit.log")).counts[Undecided], 1);
    EXPECT_EQ(widgetsIn(loadText(replaced(log, ":409", ":403"), "audit.log")).counts[Refused], 1);
}

TEST(WritesCommand, WarnsOfARecordThatItSkipped)
{
    const std::string log = story().capture(AuditWithBodies);
    const std::string path = writeFile(scratchFolder() + "/audit.log", log.substr(0, log.size() - 20));
    const Output output = gatherscope({"writes", path, "--kind", "Widget"});
    EXPECT_THAT(output.out, HasSubstr("8 requests"));
    EXPECT_THAT(output.err, HasSubstr("cut short or damaged, starting in line 9"));
}

TEST(TwoGathers, ShowTheNetChangeAsALowerBound)
{
    CapturingServer server = story();
    server.wait(1min);
    const std::string first = writeGather(server.gather());
    server.wait(1min);
    server.put(till, R"({"status":{"state":"closing"}})", controller);
    server.put(till, R"({"status":{"state":"closed"}})", controller);
    server.wait(1min);
    const SnapshotPtr snapshot = load({writeGather(server.gather()), first});
    ASSERT_THAT(classesOf(snapshot, till), ElementsAre(Meaningful));
    const KindWrites& widgets = widgetsIn(snapshot);
    EXPECT_EQ(widgets.find(till)->writes[0].change("status.state")->after, "\"closed\"");
    EXPECT_EQ(WriteFigures(widgets.counts, widgets.sources).storedText("?"), "≥ 1");
}

TEST(WritesCommand, TakesAKindAndADurationAndSaysWhereRatesComeFrom)
{
    const std::string path = writeFile(scratchFolder() + "/watch.txt", story().capture(EtcdFields));
    const auto topGroup = [&](std::vector<std::string> arguments, std::string_view key) {
        arguments.insert(arguments.begin(), {"writes", path, "--format", "json", "--kind", "widgets"});
        return parsed(gatherscope(arguments).out)->root()["groups"].item(0)[key].string();
    };
    EXPECT_EQ(topGroup({}, "rateFrom"), "object-timestamps");
    EXPECT_EQ(topGroup({"--duration", "30s"}, "rateFrom"), "duration");
    EXPECT_EQ(parseNumber(topGroup({"--duration", "30"}, "perMinute")), 6);

    EXPECT_THAT(gatherscope({"writes", path}).out, HasSubstr("for --kind: Widget (7)."));
    const Output unknown = gatherscope({"writes", path, "--kind", "gadget"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("It has writes to: Widget."));
    EXPECT_THAT(gatherscope({"writes", path, "--duration", "soon"}).err, HasSubstr("--duration takes"));
}

} // namespace
} // namespace gs::test
