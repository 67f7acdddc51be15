#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/paste/PodLogText.h"

namespace gs::paste {

namespace {

/// The start of a record in any dialect. The installer's reports of operators are conditions rather than a log.
const Pattern& recordStart()
{
    static const Pattern start(R"re((?<![\w"])(?:\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[-+][\d:]+) (?:std(?:err|out) [FP] )?)?)re"
                               R"re((?:[IWEF]?[01]\d[0-3]\d +\d\d:\d\d:\d\d\.\d{6} +\d+ +[\w.@/-]+:\d+\])re"
                               R"re(|time="\d{4}-[^"]+" level=(?!\w+ msg="?Cluster operator)|\{"(?:level|ts)":))re"
                               R"re(|(?<!\S)\d{4}-\d\d-\d\dT[\d:.]+Z\s+(?:INFO|ERROR|DEBUG|WARN)\s)re"
                               R"re(|(?m:^)[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d\S* \S+ [\w.-]+\[\d+\]:)re");
    return start;
}

std::optional<Piece> findRecords(const Region& region)
{
    static const Pattern continuation(R"(^(?:\d{4}-\d\d-\d\dT[\d:.]+Z |\t|\* | >|  +\S))");
    static const Pattern elision(R"((?<!\S)(?:\.{3,}|…|\[\.\.\.\]|<snip>)(?!\S))");
    const auto first = recordStart().find(region.text, region.from);
    if (!first)
        return std::nullopt;
    Piece piece{{region.offsetOf(first->front()), region.lineEnd(region.offsetOf(first->front()))}, PasteForm::Log};
    bool afterBlank = false;
    std::size_t lastRecordLine = piece.span.begin;
    for (std::size_t at = piece.span.end + 1; at < region.text.size(); at = region.lineEnd(at) + 1) {
        const std::string_view line = region.text.substr(at, region.lineEnd(at) - at);
        const std::string_view words = trimmed(line);
        const auto record = recordStart().find(words);
        // grep puts the file's name, or a line number, before what it finds.
        const bool startsRecord
            = record && !contains(words.substr(0, std::size_t(record->front().data() - words.data())), " ");
        if (startsRecord)
            lastRecordLine = at;
        if (startsRecord || (!afterBlank && !words.empty() && continuation.matches(line)))
            piece.span.end = region.lineEnd(at);
        else if (!words.empty() && words != "--" && !(words.size() < 8 && elision.matches(words)))
            break;
        afterBlank = words.empty();
    }
    const std::string_view text = region.text.substr(piece.span.begin, piece.span.end - piece.span.begin);
    piece.elided = elision.matches(text);
    // What follows a mark of elision in the last record is no part of it.
    const std::size_t lastRecord = std::size_t(
        recordStart().findAll(text.substr(lastRecordLine - piece.span.begin)).back()[0].data() - text.data());
    std::string_view last = text.substr(lastRecord);
    if (const auto mark = elision.find(last))
        last = trimmed(last.substr(0, std::size_t(mark->front().data() - last.data())));
    piece.span.end = region.spanOf(trimmed(last)).end;
    return piece;
}

} // namespace

std::optional<Piece> findLog(const Region& region)
{
    auto records = findRecords(region);
    const auto output = outputOfLogs(region);
    const bool isAllRecords = records && output && records->span.begin <= region.lineEnd(output->begin)
        && region.lineEnd(records->span.end) >= output->end;
    if (!output || isAllRecords)
        return records;
    return Piece{*output, PasteForm::Log, {}, records && records->elided};
}

} // namespace gs::paste
