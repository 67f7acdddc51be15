#include "core/analysis/coverage/CoverageSummary.h"
#include "core/analysis/extensions/Extensions.h"
#include "core/analysis/writes/WriteFigures.h"
#include "core/base/Pattern.h"
#include "core/knowledge/Knowledge.h"
#include "core/model/Kinds.h"
#include "core/rules/chains/Leads.h"
#include "core/sample/SampleCase.h"
#include "tests/live/ApiServer.h"

#include <QXmlStreamReader>

namespace gs::test {
namespace {

using Words = std::vector<std::string>;

/// Every text that can advise a command. The translation file has all of the program's sentences, so a rule need not
/// fire to be checked.
std::vector<std::string> adviceTexts()
{
    std::vector<std::string> texts;
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(sourcePath("translations/gatherscope_es.ts"))));
    while (!xml.atEnd()) {
        if (xml.readNextStartElement() && xml.name() == u"source") {
            // An argument that is joined to a word is an optional flag.
            static const QRegularExpression flag(QStringLiteral(R"((?<=[a-z])%\d)"));
            static const QRegularExpression argument(QStringLiteral(R"(%\d)"));
            texts.push_back(xml.readElementText().remove(flag).replace(argument, QStringLiteral("name")).toStdString());
        }
    }
    const KnowledgePtr knowledge = Knowledge::builtIn();
    for (const Signature& signature : knowledge->signatures()) {
        for (const Template* text : signature.texts())
            texts.push_back(text->filled({}).english());
    }
    for (const Rule& rule : allRules())
        texts.push_back(rule.needs.english());

    // Then those that are put together at run time.
    texts.push_back(gatherscope({"analyze", "--sample"}).out);
    const auto addCommand = [&](std::string_view command) { texts.push_back(concat("`", command, "`")); };
    const SnapshotPtr bare = loadText("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n");
    for (const CoverageSummary::Topic& topic : bare->clusters().at(0).derived<CoverageSummary>().topics)
        addCommand(topic.command);
    addCommand(collectExtensionsCommand);
    addCommand(watchCommand(kinds::Deployment).english());
    addCommand(inspectCommand(ObjectRef::of(kinds::Node, "", "a")).english());
    addCommand(inspectCommand(ObjectRef::of(kinds::Pod, "a", "b")).english());
    return texts;
}

/// The arguments of each `oc` in a line of shell, up to any "--". No shell sees the line.
std::vector<Words> ocCallsIn(std::string line)
{
    static const Pattern substitution(R"re(\$\(([^()]*)\))re");
    static const Pattern token(R"re(([|;&<>]+)|(?:'[^']*'|"[^"]*"|\\.|[^\s|;&<>'"\\])+)re");
    static const Pattern quoting(R"re('([^']*)'|"([^"]*)"|\\(.)|([^'"\\]+))re");
    while (const auto inner = substitution.find(line))
        line = concat(replaced(line, (*inner)[0], "pods"), "; ", (*inner)[1]);
    std::vector<Words> calls;
    bool inCall = false;
    for (const Pattern::Match& match : token.findAll(line)) {
        if (!match[1].empty() || match[0] == "--") {
            inCall = false;
        } else if (inCall) {
            std::string& word = calls.back().emplace_back();
            for (const Pattern::Match& part : quoting.findAll(match[0]))
                word += concat(part[1], part[2], part[3], part[4]);
        } else if (match[0] == "oc") {
            inCall = true;
            calls.emplace_back();
        }
    }
    return calls;
}

/// What decides whether oc accepts a call: its verbs, its flags, and which arguments have the form type/name.
std::string shapeOf(const Words& call)
{
    static const Pattern hasSubcommands(
        "^(adm|auth|rollout|set|create|image|config|upgrade|certificate|top|policy|release)$");
    static const Pattern takesValue("^(-[nclpu]|--namespace|--type|--as|--tail|--since)$");
    std::string arguments;
    std::set<std::string> flags;
    bool isVerb = true;
    for (std::size_t at = 0; at < call.size(); ++at) {
        const std::string& word = call[at];
        if (word == "-o" && at + 1 < call.size()) {
            flags.insert(concat("-o", before(call[++at], "=")));
        } else if (word.starts_with('-')) {
            flags.emplace(before(word, "="));
            at += takesValue.matches(word);
        } else {
            arguments += isVerb ? word + ' ' : contains(word, "/") ? "type/name " : "word ";
            isVerb = isVerb && hasSubcommands.matches(word);
        }
    }
    return arguments + join({flags.begin(), flags.end()}, " ");
}

/// Whether a call talks to the API server alone, and ends as soon as that has refused it.
bool mayRun(const Words& call)
{
    static const Pattern verb(
        "^(-n \\S+ )?(get|describe|logs|events|delete|patch|scale|label|annotate|api-resources|auth can-i"
        "|rollout (restart|history|undo)|adm (inspect|cordon|uncordon|certificate|node-logs))( |$)");
    static const Pattern reachesFurther(
        " (-[fkws]|--(filename|kustomize|watch|watch-only|follow|server|kubeconfig|context|cluster|dest-dir|raw))([ =]|$)|://");
    const std::string line = join(call, " ");
    return verb.matches(line) && !reachesFurther.matches(line);
}

class RealOc {
public:
    /// Why oc refuses a call; empty if it does not. Of a call that may not run, oc only parses the verbs and flags.
    std::string complaintAbout(Words call) const
    {
        const bool runs = mayRun(call);
        const std::string line = join(call, " ") + ' ';
        if (!runs)
            call.emplace_back("--help");
        // The user may change nothing, and with no PATH there are no plug-ins.
        call.insert(call.begin(), {"-i", "HOME=" + m_home, "KUBECONFIG=" + m_kubeconfig, m_program});
        const Output run = runProgram("env", call, m_home);
        static const Pattern serversAnswer(R"([Ff]orbidden|NotFound|not found|doesn't have a resource type)");
        if (run.status != 0)
            return runs && (run.err.empty() || serversAnswer.matches(run.err)) ? "" : run.err;
        // For a verb that it does not know, oc gives the help of the group around it.
        static const Pattern usage(R"(Commands:\n[\s\S]*Usage:\n\s+oc((?: [a-z-]+)*))");
        const auto group = runs ? std::nullopt : usage.find(run.out);
        const std::string_view rest = group ? after(line, concat(trimmed((*group)[1]), " ")) : "";
        return rest.empty() || rest.starts_with('-') ? "" : "unknown verb";
    }

private:
    std::string m_program = clusterTool("oc");
    std::string m_home = scratchFolder();
    std::string m_kubeconfig = ApiServer::shared().kubeconfig(ApiServer::limitedToken);
};

TEST(LiveAdvice, OcAcceptsEveryAdvisedCommand)
{
    REQUIRE_API_SERVER();
    if (clusterTool("oc").empty())
        GTEST_SKIP() << "oc is needed; see packaging/dev/cluster-tools.sh";
    const RealOc oc;
    EXPECT_THAT(oc.complaintAbout({"adm", "inspect", "nodes", "ns/shop"}), HasSubstr("no need to specify"));
    EXPECT_THAT(oc.complaintAbout({"adm", "must-gather", "--no-such"}), HasSubstr("unknown flag"));
    EXPECT_NE(oc.complaintAbout({"adm", "no-such"}), "");

    static const Pattern advised(R"(`([^`]+)`|: (oc [^`\n]+)$)");
    std::map<std::string, Words> shapes;
    for (const std::string& text : adviceTexts()) {
        for (const Pattern::Match& match : advised.findAll(text)) {
            for (const Words& call : ocCallsIn(concat(match[1], match[2]))) {
                // A bare verb names a command and does not advise it. `oc mirror` is a plug-in.
                if (call.size() > 1 && call[0] != "mirror")
                    shapes.try_emplace(shapeOf(call), call);
            }
        }
    }
    EXPECT_GT(shapes.size(), 30U);
    const std::vector<std::pair<std::string, Words>> calls(shapes.begin(), shapes.end());
    parallelFor(calls.size(), [&](std::size_t i) {
        EXPECT_EQ(oc.complaintAbout(calls[i].second), "") << "oc " << join(calls[i].second, " ");
    });
    RecordProperty("shapes", int(shapes.size()));
}

} // namespace
} // namespace gs::test
