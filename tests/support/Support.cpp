#include "tests/support/Support.h"

#include "app/cli/CommandLine.h"
#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"
#include "core/knowledge/Knowledge.h"
#include "core/rules/signatures/SignatureFindings.h"

#include <QProcess>
#include <QTemporaryDir>

#include <fstream>

namespace gs::test {

namespace {

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().english());
    return std::move(*result);
}

} // namespace

SnapshotPtr realCase(const std::string& relative)
{
    static std::map<std::string, SnapshotPtr> loaded;
    SnapshotPtr& snapshot = loaded[relative];
    if (!snapshot)
        snapshot = load({dataPath(relative)});
    return snapshot;
}

std::string unpacked(const std::string& relative)
{
    static std::map<std::string, std::string> folders;
    std::string& folder = folders[relative];
    if (folder.empty()) {
        folder = scratchFolder();
        EXPECT_EQ(runProgram("tar", {"-xf", dataPath(relative)}, folder).status, 0) << relative;
    }
    return folder;
}

std::string recording(const std::string& name)
{
    return unpacked("recorded/" + name + ".tar.xz") + '/' + name;
}

SnapshotPtr load(const std::vector<std::string>& paths)
{
    return orThrow(loadCase(paths));
}

SnapshotPtr loadText(std::string text, const std::string& name)
{
    CaseLoader loader;
    loader.addFiles({name}, {{name, memoryContent(std::move(text))}});
    return loader.snapshot();
}

DocumentPtr parsed(std::string_view text)
{
    const auto json = parseJson(text);
    return json ? *json : orThrow(parseYaml(text));
}

Time at(std::string_view rfc3339)
{
    return parseTime(rfc3339).value();
}

std::string scratchFolder()
{
    static const QTemporaryDir root;
    static int count = 0;
    const std::string folder = root.path().toStdString() + '/' + std::to_string(++count);
    std::filesystem::create_directory(folder);
    return folder;
}

std::string readFile(const std::string& path)
{
    return orThrow(diskContent(path, std::filesystem::file_size(path))->text());
}

std::string writeFile(const std::string& path, std::string_view bytes)
{
    std::filesystem::create_directories(folderOf(path));
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::string writeGather(const GatherBuilder& gather)
{
    const std::string folder = scratchFolder();
    for (const auto& [path, text] : gather.files())
        writeFile(concat(folder, "/", path), text);
    return folder;
}

Output gatherscope(const std::vector<std::string>& arguments)
{
    Output output;
    const Console console{[&](std::string_view text) { output.out += text; },
                          [&](std::string_view text) { output.err += text; }};
    output.status = int(runCommandLine(arguments, console));
    return output;
}

Output runProgram(const std::string& program, const std::vector<std::string>& arguments, const std::string& folder,
                  std::string_view input)
{
    QStringList words;
    for (const std::string& argument : arguments)
        words << toQString(argument);
    QProcess process;
    process.setWorkingDirectory(toQString(folder));
    process.start(toQString(program == "gatherscope"
                                ? QCoreApplication::applicationDirPath().toStdString() + "/gatherscope"
                                : program),
                  words);
    if (!process.waitForStarted(-1))
        throw std::runtime_error("Cannot start " + program);
    process.write(input.data(), qint64(input.size()));
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

RuleResult runRule(std::string_view id, const SnapshotPtr& snapshot)
{
    const Cluster& cluster = snapshot->clusters().at(0);
    const bool hasSignatures = std::ranges::count(snapshot->knowledge()->signatures(), id, &Signature::rule) > 0;
    if (!findRule(id) && !hasSignatures)
        throw std::runtime_error(concat("There is no rule ", id));
    // All of the diagnosis but the linking. A signature can take over the finding of any rule.
    RuleResult result{snapshot, Outcome::Clear, {}};
    for (const Rule& rule : allRules()) {
        if (rule.id != id && !hasSignatures)
            continue;
        Report report(cluster, rule.id, rule.insight);
        rule.check(cluster, report);
        std::ranges::copy(report.findings(), std::back_inserter(result.findings));
        if (rule.id == id && !report.needs().empty())
            result.outcome = Outcome::CannotTell;
    }
    addSignatureFindings(cluster, result.findings);
    std::erase_if(result.findings, [&](const Finding& finding) { return finding.rule != id; });
    if (!result.findings.empty())
        result.outcome = Outcome::Found;
    return result;
}

std::vector<const Finding*> findingsOf(const Snapshot& snapshot, std::string_view rule)
{
    std::vector<const Finding*> found;
    for (const Cluster& cluster : snapshot.clusters())
        std::ranges::copy_if(cluster.derived<Diagnosis>().flattened(), std::back_inserter(found),
                             [&](const Finding* f) { return f->rule == rule; });
    return found;
}

std::vector<std::string> alarmsIn(const Snapshot& snapshot)
{
    std::vector<std::string> alarms;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
            if (finding->severity != Severity::Info)
                alarms.push_back(concat(finding->rule, ": ", finding->title.english()));
        }
    }
    return alarms;
}

std::string quotedEvidence(const Snapshot& snapshot, const Finding& finding)
{
    std::string quotes;
    for (const Evidence& evidence : finding.evidence)
        quotes += (evidence.decoded.empty() ? orThrow(quote(snapshot, evidence.source)).text : evidence.decoded) + '\n';
    return quotes;
}

} // namespace gs::test

namespace gs {

void PrintTo(const ObjectRef& ref, std::ostream* out)
{
    *out << ref.display();
}

void PrintTo(const Message& message, std::ostream* out)
{
    *out << message.english();
}

} // namespace gs
