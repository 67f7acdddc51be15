#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/logs/LogLine.h"
#include "core/parse/Format.h"
#include "core/parse/logs/LogFormats.h"
#include "core/parse/objects/ObjectFormats.h"
#include "core/parse/paste/CleanText.h"
#include "core/parse/paste/PasteRecorder.h"
#include "core/parse/paste/PasteSpans.h"
#include "core/parse/paste/ShellCommand.h"

namespace gs {

namespace {

constexpr std::uint64_t longestPaste = 4 * limits::mebibyte;

/// A client's own output has readers that cope with any size. This takes what a person has put together.
bool isPaste(const FileStart& start)
{
    static const Pattern notForUs(
        R"((?:^|/)(?:report/[^/]*|manifest\.json|version|watermark\.txt)$|/[^/]*\.(?:html|svg|[\w-]*output)$|(?:^|/)config/)");
    static const Pattern dataFile(R"(\.(?:ya?ml|jsonl?)(?:\.gz)?$)");
    static const Pattern prose(R"((?m)^(?:```|\{code|\{noformat|[A-Z][a-z]+ [a-z]+ [a-z]+ .*[.:]\r?$))");
    static const Pattern installerReport(R"(Cluster operator \S+ \w+ is (?:True|False) with )");
    if (!start.loose || start.size == 0 || start.size > longestPaste || contains(start.text, std::string_view("\0", 1))
        || notForUs.matches(start.path))
        return false;
    if (start.text.starts_with("```") || paste::hasPromptLine(paste::CleanText(start.text).text()))
        return true;
    if (dataFile.matches(start.path))
        return start.text.starts_with("```") || start.text.starts_with("{code");
    if (startsAsJsonObjects(start.text) || startsAsYamlObjects(start.text))
        return prose.matches(start.text) || contains(before(start.text, "\n"), " kind: ");
    const std::string_view firstLine = before(start.text, "\n");
    const std::size_t header = findKlogHeader(firstLine);
    const bool runTogether = header != firstLine.npos && findKlogHeader(firstLine, header + 2) != firstLine.npos;
    return runTogether || !startsAsLog(start.text)
        || ((prose.matches(start.text) || installerReport.matches(start.text)) && !start.path.ends_with(".log"));
}

void readPaste(FileIndex& index, const Job& /*job*/)
{
    if (const auto text = index.file.content->text())
        paste::recordPaste(index, *text);
    else
        index.problems.push_back(text.error());
}

} // namespace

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
