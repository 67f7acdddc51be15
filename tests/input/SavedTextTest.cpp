// Text as people save it gives the findings of the clean text, and is cited where it stands in the saved file.

#include "core/casefile/CaseNotes.h"
#include "core/input/CleanContent.h"
#include "core/knowledge/Knowledge.h"
#include "core/load/SnapshotBuilder.h"
#include "core/parse/paste/PasteRecorder.h"
#include "tests/support/Support.h"

#include <random>

namespace gs::test {

namespace {

const std::string nodeTable = R"($ oc get nodes
NAME       STATUS                     ROLES                  AGE   VERSION
cedar-0    Ready                      control-plane,master   41d   v1.30.4+7c1d2e9
birch-0    NotReady                   worker                 41d   v1.30.4+7c1d2e9
birch-1    Ready,SchedulingDisabled   worker                 41d   v1.30.4+7c1d2e9
)";

const std::string operatorTable = R"($ oc get co
NAME         VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
dns          4.17.2    False       True          True       3h2m    DNS "default" is unavailable and has been for a while.
ingress      4.17.2    True        False         False      9d
monitoring   4.17.2    False       True          True       2h      reconciling the query service failed: context deadline exceeded
)";

const std::string operatorYaml = R"(apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  creationTimestamp: "2026-01-01T00:00:00Z"
  name: console
status:
  conditions:
  - lastTransitionTime: "2026-03-10T09:00:00Z"
    message: 'RouteHealthAvailable: the route "console" does not answer, and has returned 503 for an hour'
    reason: StatusError
    status: "False"
    type: Available
  - lastTransitionTime: "2026-03-10T11:58:00Z"
    message: 'DeploymentProgressing: the rollout of the console is waiting for the last of its replicas'
    status: "False"
    type: Progressing
)";

const std::string podDescription = R"($ oc describe pod -n orchard press-5c9d7-k2x8p
Name:             press-5c9d7-k2x8p
Namespace:        orchard
Node:             birch-0/192.0.2.7
Start Time:       Tue, 10 Mar 2026 09:00:00 +0000
Status:           Running
Containers:
  press:
    Container ID:   cri-o://00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff
    Image:          registry.example.com/orchard/press@sha256:00112233445566778899aabbccddeeff
    State:          Waiting
      Reason:       CrashLoopBackOff
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
    Ready:          False
    Restart Count:  21
)";

std::string syncLog(int tasks = 6)
{
    std::string log;
    for (int task = 1; task <= tasks; ++task) {
        log += concat("I0310 09:00:0", std::to_string(task % 10),
                      ".000000       1 sync_worker.go:1041] Running sync for ", "configmap \"orchard/crate-",
                      std::to_string(task), "\" (", std::to_string(task), " of 900)\n");
    }
    return log;
}

using LineChange = std::function<std::string(std::string_view line, std::size_t number)>;

std::string eachLine(std::string_view text, const LineChange& change)
{
    std::string result;
    for (std::size_t number = 1; !text.empty(); ++number)
        result += change(takeLine(text), number) + "\n";
    return result;
}

std::string prefixed(std::string_view text, std::string_view prefix)
{
    return eachLine(text, [prefix](std::string_view line, std::size_t) { return concat(prefix, line); });
}

std::string numbered(std::string_view text, std::string_view file = "")
{
    return eachLine(text, [file](std::string_view line, std::size_t number) {
        return line.starts_with('$') ? std::string(line) : concat(file, std::to_string(number + 7), ":", line);
    });
}

std::string wrapped(std::string_view text, bool betweenWords)
{
    constexpr std::size_t margin = 80;
    return eachLine(text, [betweenWords](std::string_view line, std::size_t) {
        std::string result;
        while (line.size() > margin) {
            const std::size_t cut = betweenWords ? line.rfind(' ', margin) : margin;
            const std::string_view part = line.substr(0, cut);
            result += concat(betweenWords ? part.substr(0, part.find_last_not_of(' ') + 1) : part, "\n");
            line = betweenWords ? trimmed(line.substr(cut)) : line.substr(cut);
        }
        return concat(result, line);
    });
}

/// As `unexpand -a` does.
std::string tabbed(std::string_view text)
{
    return eachLine(text, [](std::string_view line, std::size_t) {
        std::string result;
        for (std::size_t at = 0; at < line.size(); at += 8) {
            const std::string_view field = line.substr(at, 8);
            const bool padded = field.size() == 8 && field.ends_with("  ");
            result += padded ? concat(field.substr(0, field.find_last_not_of(' ') + 1), "\t") : std::string(field);
        }
        return result;
    });
}

std::string curled(std::string_view text)
{
    std::string result;
    for (const char c : text) {
        const bool opens = result.empty() || isSpace(result.back());
        result += c == '"' ? (opens ? "“" : "”") : c == '\'' ? (opens ? "‘" : "’") : std::string(1, c);
    }
    return result;
}

std::string coloured(std::string_view text)
{
    return eachLine(
        text, [](std::string_view line, std::size_t) { return concat("\x1b[1;32m\x1b[K", line, "\x1b(B\x1b[m"); });
}

std::string typescript(std::string_view text)
{
    return concat("Script started on 2026-03-10 12:00:00+00:00 [TERM=\"xterm\" TTY=\"/dev/pts/1\"]\n",
                  "\x1b[?2004h\x1b]0;kim@desk: ~\a\x1b[?2004l\r",
                  replaced(replaced(text, "\n", "\r\n"), "$ oc ", "$ ov\b\x1b[Kc "),
                  "\nScript done on 2026-03-10 12:01:00+00:00 [COMMAND_EXIT_CODE=\"0\"]\n");
}

std::vector<std::string> verdictOn(const Snapshot& snapshot)
{
    std::vector<std::string> verdict = alarmsIn(snapshot);
    for (const auto& index : snapshot.files()) {
        for (const ObjectVersion& version : index->objects)
            verdict.push_back(concat(version.ref.kind, " ", version.ref.ns, "/", version.ref.name));
    }
    for (const Problem& problem : snapshot.problems())
        verdict.push_back("problem in " + problem.file);
    return verdict;
}

/// The rest of `saved` from a line and a column.
std::string_view citedIn(std::string_view saved, const Quote& cited)
{
    const char lineEnd = contains(saved, "\n") ? '\n' : '\r';
    for (std::uint64_t line = 1; line < cited.line; ++line)
        saved.remove_prefix(saved.find(lineEnd) + 1);
    for (std::uint64_t column = 1; column < cited.column; ++column)
        saved.remove_prefix(utf8Length(saved));
    return saved;
}

} // namespace

TEST(SavedText, WaysOfSavingComposedAtRandomChangeNothing)
{
    std::mt19937 random(15);
    const auto oneIn = [&](unsigned count) { return random() % count == 0; };
    for (int round = 0; round < 300; ++round) {
        const std::string& clean = *std::array{&nodeTable, &operatorTable, &operatorYaml, &podDescription}[round % 4];
        std::string saved = clean;
        if (oneIn(3))
            saved = wrapped(saved, &clean != &podDescription && oneIn(2));
        else if (oneIn(2))
            saved
                = oneIn(2) ? tabbed(saved) : numbered(oneIn(2) ? tabbed(saved) : saved, oneIn(2) ? "out/all.txt:" : "");
        if (oneIn(3))
            saved = curled(saved);
        if (oneIn(3))
            saved = replaced(saved, " ", "\u00A0");
        if (oneIn(3))
            saved = coloured(saved);
        if (oneIn(2))
            saved = oneIn(3) ? typescript(saved) : replaced(saved, "\n", oneIn(2) ? "\r\n" : "\r");
        if (oneIn(4))
            saved.insert(0, "\xEF\xBB\xBF");
        const std::string name = std::array{"a.txt", "a.yaml", "a.json", "a.log", "a"}[random() % 5];
        SCOPED_TRACE(concat(name, "\n", printable(saved)));

        const SnapshotPtr snapshot = loadText(saved, name);
        ASSERT_THAT(alarmsIn(*loadText(clean)), Not(IsEmpty()));
        ASSERT_EQ(verdictOn(*snapshot), verdictOn(*loadText(clean)));
        for (const ObjectVersion& version : snapshot->files()[0]->objects) {
            const Quote cited = quote(*snapshot, version.source).value();
            ASSERT_THAT(cited.text, HasSubstr(version.ref.name));
            ASSERT_TRUE(citedIn(saved, cited).starts_with(cited.text)) << cited.line << ":" << cited.column;
        }
    }
}

TEST(SavedText, LogsLoseTheirPrefixesAndBreaks)
{
    const std::string log = syncLog() + "\tgoes on\n";
    for (const std::string& saved :
         {prefixed(log, "[pod/press-5c9d7-k2x8p/press] "), prefixed(log, "press-5c9d7-k2x8p press "),
          prefixed(log, "orchard press-5c9d7-k2x8p press "), prefixed(log, "logs/current.log:"), numbered(log),
          numbered(log, "\x1b[35mcurrent.log\x1b[m\x1b[K:"), numbered(prefixed(log, "[pod/press-0/press] ")),
          wrapped(log, false), wrapped(log, true), wrapped(prefixed(log, "[pod/press-0/press] "), false)})
        EXPECT_EQ(cleanText(saved), log) << saved;
}

TEST(SavedText, PrefixesTellWhoseLogItIsAndWhetherItWasFiltered)
{
    const std::string one = prefixed(syncLog(), "[pod/press-0/press] ");
    const SnapshotPtr snapshot = loadText(one + prefixed(syncLog(2), "[pod/press-1/cooler] "));
    const std::vector<Log>& logs = snapshot->files()[0]->logs;
    ASSERT_EQ(logs.size(), 2U);
    EXPECT_EQ(concat(logs[0].pod, " ", logs[1].pod, " ", logs[1].container), "press-0 press-1 cooler");
    EXPECT_EQ(snapshot->text(sourceRange(logs[1].file, logs[1].begin, logs[1].end)).value(), syncLog(2));
    EXPECT_FALSE(logs[0].filtered);
    EXPECT_TRUE(loadText(numbered(syncLog()))->files()[0]->logs.at(0).filtered);
}

TEST(SavedText, SlipsOfEditorsAndScriptsAreForgiven)
{
    const auto titleAndTime = [](const std::string& text) {
        const SnapshotPtr snapshot = loadText(text, "a.yaml");
        const Finding& finding = *snapshot->clusters().at(0).derived<Diagnosis>().flattened().at(0);
        return std::pair(finding.title.english(), finding.since);
    };
    EXPECT_EQ(titleAndTime(replaced(operatorYaml, "\n  name:", "\n\tname:")), titleAndTime(operatorYaml));
    EXPECT_EQ(titleAndTime(replaced(operatorYaml, "\"2026-03-10T09:00:00Z\"", "2026-03-10 09:00:00+00:00")),
              titleAndTime(operatorYaml));
    EXPECT_EQ(parsed("{\"a\": [1, 2,\n],\n}")->root()["a"].size(), 2U);
    EXPECT_EQ(cleanText(replaced(nodeTable, "\n", std::string_view("\0\n", 2))), nodeTable);
}

TEST(SavedText, AnEtcdWatchMayHaveBeenThroughJq)
{
    const auto base64 = [](const char* text) { return QByteArray(text).toBase64().toStdString(); };
    const std::string events
        = concat(R"("Events":[{"kv":{"key":")", base64("/kubernetes.io/configmaps/orchard/crate"),
                 R"(","mod_revision":5,"version":2,"value":")",
                 base64(R"({"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"crate","namespace":"orchard"}})"),
                 R"("}}])");
    for (const std::string& text : {concat("[\n  {\n    \"Header\": {},\n    ", events, "\n  }\n]\n"),
                                    concat(R"({"Canceled":false,)", events, R"(,"Header":{}})")})
        EXPECT_EQ(loadText(text)->files()[0]->objects.size(), 1U) << text;
}

TEST(SavedText, AReportShowsTheCleanText)
{
    const std::string path
        = writeFile(scratchFolder() + "/a.yaml", coloured(replaced(operatorYaml, "answer, and", "answer,\n      and")));
    EXPECT_THAT(gatherscope({"analyze", path}).out, Not(HasSubstr("[1;32m")));
}

TEST(SavedText, SignaturesAreMatchedInTheCleanText)
{
    const std::string error = "Get \"https://api.orchard.example.com:6443/version\": dial tcp: lookup "
                              "api.orchard.example.com on 192.0.2.53:53: no such host\n";
    for (const std::string& text : {"Unable to connect to the server: " + error,
                                    syncLog() + "E0310 09:00:09.000000       1 main.go:7] " + error}) {
        const std::vector<std::string> alarms = alarmsIn(*loadText(text));
        ASSERT_THAT(alarms, Not(IsEmpty())) << text;
        EXPECT_EQ(alarmsIn(*loadText(replaced(text, "such", "\x1b[01;31m\x1b[Ksuch\x1b[m\x1b[K"))), alarms);
        EXPECT_EQ(alarmsIn(*loadText(replaced(wrapped(text, false), " ", "\u00A0"))), alarms);
    }
}

TEST(SavedText, ATableMayBeWrappedInItsHeadingOrItsOnlyRow)
{
    for (const char* table :
         {"$ oc get machines -n orchard\n"
          "NAME                        PHASE         TYPE            REGION     ZONE         AGE\n"
          "orchard-worker-b-k2x8p      Provisioned   n2-standard-4   us-east1   us-east1-b   22m\n",
          "$ oc get co\n"
          "NAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\n"
          "dns    4.17.2    False       True          True       3h2m    the default is unavailable\n"}) {
        const auto squeezed = [](std::string text) {
            while (contains(text, "  "))
                text = replaced(text, "  ", " ");
            return text;
        };
        EXPECT_EQ(squeezed(cleanText(wrapped(table, true))), squeezed(table));
    }
}

TEST(SavedText, WhatOnlyLooksSavedIsLeftAlone)
{
    for (const std::string& text : std::vector<std::string>{
             nodeTable + "any idea why?\n", operatorTable + "Could you have a look?\n", operatorYaml, podDescription,
             syncLog(), "10:15:01 started\n11:20:00 stopped\n", "2026-03-10 one\n2027-03-10 two\n",
             "503: Service Unavailable\n",
             "2026-03-10T09:00:00Z\tINFO\tsetup\tstarting\npanic: no\n\t/src/main.go:12 +0x1\n",
             "apiVersion: v1\ndata:\n  help: “press” isn’t a verb\n  make: |\n    all:\n    \techo \"a\" \"b\"\n",
             "{\"kind\": \"Note\", \"text\": \"say “when”\"}\n"})
        EXPECT_EQ(cleanText(text), text);
}

TEST(SavedText, AGathersCleanFileIsNotWrapped)
{
    const ContentPtr plain = memoryContent(prefixed(syncLog(), "[pod/press-0/press] "));
    EXPECT_EQ(cleanContent(plain, Saver::Tool), plain);
}

TEST(SavedText, ALongFileIsCleanedAndCitedThroughout)
{
    const std::string plain = syncLog(4000);
    const std::string saved = plain + replaced(coloured(syncLog(8000)), "\n", "\r\n") + plain;
    const std::string clean = plain + syncLog(8000) + plain;
    const ContentPtr content = cleanContent(memoryContent(saved), Saver::Tool);
    ASSERT_TRUE(content->text().value() == clean);
    std::mt19937 random(7);
    for (int round = 0; round < 40; ++round) {
        const std::uint64_t line = 1 + random() % 16000;
        const std::uint64_t begin = content->offsetOfLine(line).value();
        const ByteRange range = savedRange(*content, {begin, clean.find('\n', begin)}).value();
        EXPECT_EQ(saved.substr(range.begin, range.end - range.begin),
                  before(std::string_view(clean).substr(begin), "\n"));
        EXPECT_EQ(savedPlace(*content, begin).value().line, line);
        EXPECT_EQ(cleanRange(*content, range).value().begin, begin);
    }
}

TEST(SavedText, APinCountsInTheSavedFile)
{
    const std::string saved = coloured(nodeTable);
    const SnapshotPtr snapshot = loadText(saved);
    const SourceRef row = snapshot->files()[0]->objects.at(1).source;
    Pin pin;
    pin.places = placesOf(*snapshot, {{.source = row}});
    EXPECT_EQ(pin.places.at(0).offset, saved.find("birch-0"));
    EXPECT_EQ(evidenceOf(*snapshot, pin).at(0).source, row);
}

TEST(SavedText, ATypescriptOfOneCommandNamesItsNamespace)
{
    const SnapshotPtr snapshot
        = loadText("Script started on 2026-03-10 12:00:00+00:00 [COMMAND=\"oc get pods -n orchard\" TERM=\"xterm\"]\n"
                   "NAME      READY   STATUS    RESTARTS   AGE\r\npress-0   1/1     Running   0          3h\r\n");
    EXPECT_THAT(verdictOn(*snapshot), ElementsAre("Pod orchard/press-0"));
}

TEST(SavedText, AppendedObjectsStayApart)
{
    const std::string healthy = replaced(replaced(operatorYaml, "name: console", "name: dns"), "\"False\"", "\"True\"");
    const std::string list = concat("apiVersion: v1\nitems:\n- ", prefixed(healthy, "  ").substr(2), "kind: List\n");
    for (const std::string lead : {"", "$ cat all.yaml\n"}) {
        for (const auto& [first, second] :
             {std::pair(operatorYaml, healthy), {list, operatorYaml}, {operatorYaml, list}}) {
            const std::vector<std::string> verdict = verdictOn(*loadText(concat(lead, first, second)));
            EXPECT_EQ(verdict, verdictOn(*loadText(concat(lead, first, "---\n", second))));
            EXPECT_THAT(verdict, testing::IsSupersetOf({"ClusterOperator /dns", "ClusterOperator /console"}));
        }
    }
}

TEST(SavedText, WatchEventsAreAColumnOfATable)
{
    const std::string rows = "ADDED      press-0   1/1     Running            13            3h\n"
                             "MODIFIED   press-0   0/1     CrashLoopBackOff   14 (2s ago)   3h\n";
    const std::string command = "$ oc get pods -n orchard -w --output-watch-events\n";
    for (const std::string heading : {"EVENT      NAME      READY   STATUS             RESTARTS      AGE\n", ""}) {
        EXPECT_THAT(alarmsIn(*loadText(concat(command, heading, rows))), ElementsAre(HasSubstr("press-0")));
        EXPECT_THAT(
            alarmsIn(*loadText(concat(command, heading, rows, "DELETED    press-0   0/1     Error   14   3h\n"))),
            IsEmpty());
    }
}

TEST(SavedText, ALogIsALogUnderAnyEnding)
{
    for (const char* name : {"cvo.yaml", "cvo.json"})
        EXPECT_EQ(loadText(syncLog(), name)->files()[0]->format, "log") << name;
}

TEST(SavedText, AnAuditLogMayBeAnArrayOrColoured)
{
    const auto event = [](std::string_view id) {
        return concat(R"({"kind":"Event","apiVersion":"audit.k8s.io/v1","auditID":")", id,
                      R"(","stage":"ResponseComplete","verb":"update","user":{"username":"kim"},)",
                      R"("objectRef":{"resource":"configmaps","namespace":"orchard","name":"crate"},)",
                      R"("responseStatus":{"code":200},"requestReceivedTimestamp":"2026-03-10T09:00:0)", id,
                      ".000000Z\"}");
    };
    const auto writesIn = [](const std::string& text) {
        const Output output
            = gatherscope({"writes", "--kind", "ConfigMap", writeFile(scratchFolder() + "/audit.json", text)});
        return output.out + output.err;
    };
    const std::string lines = concat(event("1"), "\n", event("2"), "\n");
    ASSERT_THAT(writesIn(lines), HasSubstr("crate"));
    EXPECT_EQ(writesIn(concat("[", event("1"), ",", event("2"), "]\n")), writesIn(lines));
    EXPECT_EQ(writesIn(replaced(concat("[\n  ", event("1"), ",\n  ", event("2"), "\n]\n"), ",\"", ",\n    \"")),
              writesIn(lines));
    EXPECT_EQ(writesIn(numbered(replaced(lines, "crate", "\x1b[01;31m\x1b[Kcrate\x1b[m\x1b[K"), "audit.log:")),
              writesIn(lines));
}

TEST(SavedText, YamlAliasesKeepTheirTypeAndMergeKeysMerge)
{
    const DocumentPtr document = parsed("a: &version \"1.10\"\nb: *version\n"
                                        "base: &base {x: 1, y: 2}\nmore: &more {<<: *base, z: 3}\n"
                                        "use:\n  <<: [*more, {x: 8, w: 4}]\n  y: 9\n");
    EXPECT_EQ(document->root()["b"].type(), ValueType::String);
    std::string members;
    for (const Value member : document->root()["use"])
        members += concat(member.key(), member.text());
    EXPECT_EQ(members, "y9z3x1w4");
}

TEST(SavedText, ATranscriptOfManyMegabytesIsReadToItsEnd)
{
    const std::string transcript = concat("$ oc logs -n orchard press-0\n", syncLog(50'000), nodeTable);
    ASSERT_GT(transcript.size(), 5'000'000U);
    EXPECT_THAT(alarmsIn(*loadText(transcript)), Contains(HasSubstr("birch-0")));
}

TEST(SavedText, TheLimitOfObjectsInAPasteIsNamed)
{
    const auto index
        = std::make_shared<FileIndex>(FileIndex{.file = {FileId(0), 0, "a.txt", memoryContent(nodeTable)}});
    paste::recordPaste(*index, nodeTable, 2);
    const SnapshotPtr snapshot = SnapshotBuilder::build({{.name = "a.txt"}}, {index}, {}, Knowledge::builtIn());
    ASSERT_EQ(snapshot->problems().size(), 1U);
    EXPECT_TRUE(snapshot->problems()[0].hidesFiles);
    EXPECT_THAT(snapshot->problems()[0].message.translated().toStdString(), HasSubstr("from line 5 on"));
}

TEST(SavedText, RealPairsAgree)
{
    REQUIRE_DATA();
    for (const auto& pair : std::filesystem::directory_iterator(dataPath("saved-files"))) {
        std::vector<std::vector<std::string>> verdicts;
        for (const auto& file :
             pair.is_directory() ? std::filesystem::directory_iterator(pair) : std::filesystem::directory_iterator())
            verdicts.push_back(verdictOn(*load({file.path()})));
        EXPECT_TRUE(verdicts.empty() || verdicts.front() == verdicts.back()) << pair.path();
    }
}

} // namespace gs::test
