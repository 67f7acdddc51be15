#include "tests/fuzz/ParserTargets.h"

#include "core/input/CleanContent.h"
#include "core/knowledge/InnermostReason.h"
#include "core/knowledge/Knowledge.h"
#include "core/knowledge/Literals.h"
#include "core/knowledge/Pack.h"
#include "core/knowledge/Wording.h"
#include "core/model/ObjectBody.h"
#include "core/model/logs/LogReader.h"
#include "core/parse/Format.h"
#include "core/parse/install/InstallerMessages.h"
#include "core/parse/install/InstallerRun.h"
#include "core/parse/objects/ObjectSink.h"
#include "core/parse/paste/PasteRecorder.h"
#include "core/parse/paste/PasteSpans.h"
#include "core/parse/writes/WriteLog.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace gs::test {

namespace {

void require(bool kept, const char* promise)
{
    if (!kept)
        throw std::logic_error(promise);
}

void requireWithin(std::uint64_t begin, std::uint64_t end, std::string_view input)
{
    require(begin <= end && end <= input.size(), "a range lies within its text");
}

void checkSource(SourceRef source, std::string_view input)
{
    requireWithin(source.offset, source.end(), input);
}

void checkSources(Value value, std::string_view input)
{
    checkSource(value.source(), input);
    for (const Value child : value)
        checkSources(child, input);
}

FileIndex indexOf(std::string_view input)
{
    return {.file = {.id = FileId(0), .path = "saved.txt", .content = memoryContent(std::string(input))}};
}

/// Whatever could become evidence must point into the file.
void checkIndex(const FileIndex& index, std::string_view input)
{
    for (const ObjectVersion& version : index.objects) {
        checkSource(version.source, input);
        if (version.built)
            checkSources(version.built->root(), input);
        else if (const auto body = parseObjectBody(*index.file.content, version))
            checkSources((*body)->root(), input);
    }
    for (const Log& log : index.logs)
        requireWithin(log.begin, log.end, input);
    for (const auto& records : index.records) {
        if (const auto* writes = dynamic_cast<const WriteLog*>(records.get())) {
            for (const WriteRecord& write : writes->records) {
                checkSource(write.source, input);
                require(write.target < writes->targets.size(), "a write has a target");
                require(write.body == WriteRecord::noBody || write.body < index.objects.size(), "a body exists");
            }
        } else if (const auto* spans = dynamic_cast<const PasteSpans*>(records.get())) {
            for (const PasteSpans::Entry& entry : spans->entries)
                checkSource(entry.source, input);
        }
    }
}

template <std::vector<Format> (*area)()>
void readFormats(std::string_view input)
{
    static const std::vector<Format> formats = area();
    const FileStart start{"saved.txt", input, input.size(), true};
    const auto format = std::ranges::find_if(formats, [&](const Format& one) { return one.recognises(start); });
    if (format == formats.end())
        return;
    FileIndex index = indexOf(input);
    format->read(index, {});
    checkIndex(index, input);
}

template <void (*scan)(ObjectSink&)>
void scanObjects(std::string_view input)
{
    FileIndex index = indexOf(input);
    ObjectSink sink(index);
    scan(sink);
    sink.finish();
    checkIndex(index, input);
}

void clean(std::string_view input)
{
    const ContentPtr content
        = cleanContent(memoryContent(std::string(input)), input.size() % 8 == 0 ? Saver::Tool : Saver::Person);
    const auto text = content->text();
    require(text.has_value(), "clean text can be read");
    std::uint64_t previous = 0;
    // A sample of places, which differs with the length.
    for (std::size_t at = input.size() % 5; at < text->size(); at += 1 + text->size() / 12) {
        const auto saved = savedRange(*content, {at, at + 1});
        require(saved.has_value(), "a clean byte has a saved place");
        requireWithin(saved->begin, saved->end, input);
        require(saved->begin >= previous, "saved places keep the order of clean ones");
        previous = saved->begin;
        const char byte = (*text)[at];
        if (byte >= 'a' && byte <= 'z')
            require(input.substr(saved->begin, saved->end - saved->begin).find(byte) != input.npos,
                    "a letter maps back to itself");
    }
    const auto back = cleanRange(*content, {previous, input.size()});
    require(back.has_value(), "a saved range has a clean place");
    requireWithin(back->begin, back->end, *text);
    require(savedPlace(*content, back->begin).has_value(), "a clean place has a saved line");
}

void readLog(std::string_view input)
{
    const ContentPtr content = memoryContent(std::string(input));
    const Log log{.file = FileId(0), .end = input.size(), .runTogether = input.size() % 2 == 0};
    LogReader reader(*content, log);
    std::uint64_t previous = 0;
    while (const LogRecord* record = reader.next()) {
        checkSource(record->source, input);
        require(record->source.offset >= previous, "records do not overlap");
        previous = record->source.end();
    }
}

void readInstallerLog(std::string_view input)
{
    parseInstallerLine(input.substr(0, input.find('\n')), 0);
    if (const auto report = findOperatorReport(input))
        requireWithin(report->begin, input.size(), input);
    readFormats<installerTextFormats>(input);
}

void readPaste(std::string_view input)
{
    FileIndex index = indexOf(input);
    paste::recordPaste(index, input);
    checkIndex(index, input);
}

void readWording(std::string_view input)
{
    const std::string wording = plainWording(input);
    require(wording.size() <= input.size(), "plain wording is no longer than its text");
    require(wording.find("  ") == wording.npos, "plain wording has single spaces");
    isInsideName(wording, wording.size() / 2);
    isInsideName(wording, wording.size());
    innermostReason(input);
}

/// Without signatures, which take long to load and are tried by the whole-program target.
const Knowledge& errorKnowledge()
{
    static const Knowledge knowledge(readErrorParts(builtInErrorParts(), Expression::Trust::BuiltIn).value(), {});
    return knowledge;
}

void readErrors(std::string_view input)
{
    for (const ErrorReading& error : errorKnowledge().errorsIn(input))
        requireWithin(error.begin, error.end, input);
}

/// The first line is a pattern, and the rest a text to try it on.
void findLiterals(std::string_view input)
{
    const std::string_view pattern = input.substr(0, input.find('\n'));
    const std::vector<std::string> literals = requiredLiterals(pattern);
    if (literals.empty())
        return;
    const auto expression = Expression::of(std::string(pattern), Expression::Trust::User);
    std::string wording = plainWording(input.substr(pattern.size()));
    if (!expression || !expression->find(wording))
        return;
    for (char& byte : wording)
        byte = byte >= 'A' && byte <= 'Z' ? char(byte - 'A' + 'a') : byte;
    require(std::ranges::any_of(literals, [&](const std::string& one) { return wording.find(one) != wording.npos; }),
            "a text that matches holds a required literal");
}

void readSignatures(std::string_view input)
{
    const PackText pack{"pack.yaml", std::string(input)};
    const auto signatures = readPack(pack, errorKnowledge().errorParts(), Expression::Trust::User);
    require(signatures || signatures.error().english().starts_with(pack.name), "an error names its pack");
}

} // namespace

std::span<const ParserTarget> parserTargets()
{
    static constexpr std::array<ParserTarget, 12> targets{{
        {"wording", readWording},
        {"log", readLog},
        {"literals", findLiterals},
        {"errors", readErrors},
        {"json", scanObjects<scanJsonObjects>},
        {"writes", readFormats<writeFormats>},
        {"catalog", readFormats<catalogFormats>},
        {"installer", readInstallerLog},
        {"yaml", scanObjects<scanYamlObjects>},
        {"clean", clean},
        {"pack", readSignatures},
        {"paste", readPaste},
    }};
    return targets;
}

} // namespace gs::test
