#include "core/parse/install/InstallerRun.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/LineReader.h"
#include "core/model/Kinds.h"
#include "core/model/Statement.h"
#include "core/parse/paste/ShellCommand.h"

#include <algorithm>
#include <map>

namespace gs {

namespace {

constexpr std::size_t mostMessages = 20'000;
constexpr std::uint64_t longestExcerpt = std::uint64_t(256) * 1024;

/// `destroy` and `gather` append to the same log, and log none of these.
bool isStep(const InstallerMessage& message)
{
    static const Pattern step(
        R"(^(?:Waiting up to |API v\S+ up|Consuming .* from target directory|Creating infrastructure resources|Install complete!)"
        R"(|Destroying the bootstrap resources|It is now safe to remove the bootstrap|Bootstrap status: complete)"
        R"(|Network infrastructure is ready|Control-plane machines are ready|Cluster is (?:initialized|installed)))");
    return message.level <= LogLevel::Info && step.matches(message.text);
}

/// Null if nothing shows that the lines are the installer's.
std::shared_ptr<InstallerRun> readRun(FileIndex& index, bool known, const Job& job)
{
    auto run = std::make_shared<InstallerRun>();
    run->file = index.file.id;
    LineReader lines(*index.file.content);
    for (auto line = lines.next(); line && !job.stopped(); line = lines.next()) {
        auto parsed = parseInstallerLine(line->text, line->offset);
        known = known || (parsed && hasInstallerWords(line->text));
        if ((!run->messages.empty() && continueMessage(run->messages.back(), parsed, line->text, line->offset))
            || !parsed)
            continue;
        if (isStep(*parsed)) {
            run->lastStepAt = parsed->begin;
            run->lastStep = parsed->text;
            run->complete = parsed->text.starts_with("Install complete!");
        }
        run->messages.push_back(std::move(*parsed));
        if (run->messages.size() == mostMessages) {
            // A long `destroy` must not push out the errors before it.
            std::size_t seen = 0;
            std::erase_if(run->messages, [&](const InstallerMessage& message) {
                return ++seen < mostMessages / 2 && message.level < LogLevel::Error;
            });
            while (run->messages.size() > mostMessages * 3 / 4)
                run->messages.pop_front();
        }
    }
    if (!lines.problem().empty())
        index.problems.push_back(lines.problem());
    return known ? run : nullptr;
}

using Reports = std::map<std::string_view, const InstallerMessage*>; // by their condition's type

ObjectVersion operatorOf(const InstallerRun& run, std::string_view name, const Reports& reports)
{
    std::uint64_t begin = UINT64_MAX;
    std::uint64_t end = 0;
    for (const auto& [type, message] : reports) {
        begin = std::min(begin, message->begin);
        end = std::max(end, message->end);
    }
    DocumentBuilder builder(sourceRange(run.file, begin, end));
    std::uint32_t from = 0;
    auto to = std::uint32_t(end - begin);
    const auto put = [&](std::string_view key, std::string_view text) {
        builder.key(key).scalar(ValueType::String, text, from, to);
    };
    builder.open(ValueType::Map);
    put("apiVersion", concat(kinds::ClusterOperator.group, "/v1"));
    put("kind", kinds::ClusterOperator.name);
    builder.key("metadata").open(ValueType::Map);
    put("name", name);
    builder.close();
    builder.key("status").open(ValueType::Map);
    builder.key("conditions").open(ValueType::List);
    for (const auto& [type, message] : reports) {
        const OperatorReport report = findOperatorReport(message->text).value_or(OperatorReport());
        from = std::uint32_t(message->begin - begin);
        to = std::uint32_t(message->end - begin);
        builder.open(ValueType::Map, from);
        put("type", type);
        put("status", report.status);
        put("reason", report.reason);
        put("message", trimmed(report.message));
        builder.close();
    }
    return {.ref = ObjectRef::of(kinds::ClusterOperator, "", name),
            .source = sourceRange(run.file, begin, end),
            .encoding = Encoding::Built,
            .partial = true,
            .built = builder.finish()};
}

void readInstallerLog(FileIndex& index, const Job& job)
{
    const std::shared_ptr<InstallerRun> run = readRun(index, true, job);
    std::map<std::string_view, Reports> operators;
    for (const InstallerMessage& message : run->messages) {
        if (const auto report = findOperatorReport(message.text);
            report && !run->complete && message.begin >= run->lastStepAt)
            operators[report->name][report->type] = &message;
    }
    for (const auto& [name, reports] : operators)
        index.objects.push_back(operatorOf(*run, name, reports));
    index.logs.push_back({.file = index.file.id, .end = index.file.content->size(), .stated = true});
    index.records.push_back(run);
}

bool isInstallerText(const FileStart& start)
{
    if (!contains(baseName(start.path), "openshift_install") && !(start.loose && hasInstallerWords(start.text)))
        return false;
    std::size_t lines = 0;
    std::size_t own = 0;
    for (std::string_view rest = start.text; !rest.empty(); ++lines)
        own += parseInstallerLine(takeLine(rest), 0) ? 1 : 0;
    return own * 2 > lines;
}

bool isInstallerFile(const FileStart& start)
{
    return (start.size > longestExcerpt || start.path.ends_with(".log")) && isInstallerText(start)
        && !paste::hasPromptLine(start.text);
}

} // namespace

std::vector<Format> installerFileFormats()
{
    return {{"installer log", isInstallerFile, readInstallerLog}};
}

std::vector<Format> installerTextFormats()
{
    return {{"installer log", isInstallerText, readInstallerLog}};
}

void addInstallerRunOfPaste(FileIndex& index, const Job& job)
{
    const std::shared_ptr<InstallerRun> run = index.records.empty() ? nullptr : readRun(index, false, job);
    if (!run)
        return;
    std::erase_if(index.objects, [&](const ObjectVersion& version) {
        const auto message = std::ranges::upper_bound(run->messages, version.source.offset, {}, &InstallerMessage::end);
        return version.ref.is(kinds::ClusterOperator) && message != run->messages.end()
            && message->begin <= version.source.offset && message->begin < run->lastStepAt;
    });
    for (const auto& records : index.records) {
        const auto* pasted = dynamic_cast<const PastedStatements*>(records.get());
        if (pasted && !pasted->statements.empty()
            && pasted->statements.front().source.offset < run->messages.back().end)
            run->part = pasted->part;
    }
    index.records.push_back(run);
}

} // namespace gs
