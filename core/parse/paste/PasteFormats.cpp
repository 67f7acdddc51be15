#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/logs/LogLine.h"
#include "core/parse/Format.h"
#include "core/parse/logs/LogFormats.h"
#include "core/parse/objects/ObjectFormats.h"
#include "core/parse/objects/ObjectSink.h"
#include "core/parse/paste/CleanText.h"
#include "core/parse/paste/PasteLimits.h"
#include "core/parse/paste/PasteRecorder.h"
#include "core/parse/paste/PasteSpans.h"
#include "core/parse/paste/ShellCommand.h"

namespace gs {

namespace {

/// The whole of a paste is held in memory, a few times over.
constexpr std::uint64_t longestPaste = 1024 * limits::mebibyte;
constexpr std::uint64_t longestStrayText = 4 * limits::mebibyte;

/// A file's ending counts only where its text agrees. Among the files of a folder, those are mostly configuration.
bool isDataFile(const FileStart& start)
{
    static const Pattern named(R"(\.(?:ya?ml|jsonl?)(?:\.gz)?$)");
    static const Pattern structured(
        R"(^(?:(?:#.*|---.*|\s*)\n)*+ *(?:[\[{](?!code|noformat)|- |"?[a-z][\w./-]*"?:\s))");
    return named.matches(start.path) && structured.matches(withoutLeadingNoise(start.text))
        && (contains(start.text, "apiVersion") || contains(start.text, "metadata") || contains(start.path, "/"));
}

/// A client's own output has readers that cope with any size. This takes what a person has put together.
bool isPaste(const FileStart& start)
{
    static const Pattern notForUs(
        R"((?:^|/)(?:report/[^/]*|manifest\.json|version|watermark\.txt)$|/[^/]*\.(?:html|svg|[\w-]*output)$|(?:^|/)config/)");
    static const Pattern prose(R"((?m)^(?:```|\{code|\{noformat|[A-Z][a-z]+ [a-z]+ [a-z]+ .*[.:]$))");
    static const Pattern installerReport(R"(Cluster operator \S+ \w+ is (?:True|False) with )");
    if (!start.loose || start.size == 0 || contains(start.text, std::string_view("\0", 1))
        || notForUs.matches(start.path))
        return false;
    if (start.text.starts_with("```") || paste::hasPromptLine(paste::CleanText(start.text).text()))
        return true;
    // Deep in a folder, a large file without a prompt is some tool's dump, and searching it for pieces is slow.
    if (isDataFile(start) || (start.size > longestStrayText && contains(start.path, "/")))
        return false;
    static const Pattern named(R"(\bitems"?:|\bmetadata"?:(?! ?\{\}))");
    const bool isFragment = start.size <= start.text.size() && !contains(start.path, "/")
        && contains(start.text, "message") && !named.matches(start.text);
    if (startsAsJsonObjects(start.text) || startsAsYamlObjects(start.text))
        return isFragment || prose.matches(start.text) || contains(before(start.text, "\n"), " kind: ");
    const std::string_view firstLine = before(start.text, "\n");
    const std::size_t header = findKlogHeader(firstLine);
    const bool runTogether = header != firstLine.npos && findKlogHeader(firstLine, header + 2) != firstLine.npos;
    return runTogether || !startsAsLog(start.text)
        || ((prose.matches(start.text) || installerReport.matches(start.text)) && !start.path.ends_with(".log"));
}

void readPaste(FileIndex& index, const Job& /*job*/)
{
    if (index.file.content->size() > longestPaste)
        index.problems.push_back(
            Message::tr(
                "Not read: a transcript may hold %1. Give each log or list in it as a file of its own, which may be of any size.")
                .arg(formatBytes(longestPaste)));
    else if (const auto text = index.file.content->text())
        paste::recordPaste(index, *text);
    else
        index.problems.push_back(text.error());
}

} // namespace

void noteUnsearchedText(FileIndex& index, const FileStart& start)
{
    FileStart shorter = start;
    shorter.size = longestStrayText;
    if (start.size > longestStrayText && isPaste(shorter))
        index.problems.push_back(
            Message::tr("Not read: text in a subfolder is searched for pasted output only up to %1. Name this file "
                        "itself to have it read.")
                .arg(formatBytes(longestStrayText)));
}

Message pasteFormInWords(PasteForm form)
{
    switch (form) {
    case PasteForm::Command:
        return Message::tr("Command");
    case PasteForm::Json:
        return Message::verbatim("JSON");
    case PasteForm::Yaml:
        return Message::verbatim("YAML");
    case PasteForm::Description:
        return Message::verbatim("oc describe");
    case PasteForm::Table:
        return Message::tr("Table");
    case PasteForm::Conditions:
        return Message::tr("Condition");
    case PasteForm::Log:
        return Message::tr("Log");
    case PasteForm::Catalog:
        return Message::tr("Catalog");
    case PasteForm::NotUnderstood:
        break;
    }
    return Message::tr("Not understood");
}

std::vector<Format> pasteFormats()
{
    return {{"paste", isPaste, readPaste}};
}

} // namespace gs
