#include "core/casefile/CaseNotes.h"

#include "core/base/Text.h"
#include "core/input/CleanContent.h"
#include "core/model/Snapshot.h"
#include "core/model/logs/LogLine.h"

namespace gs {

namespace {

std::string quoteAt(const Content& content, std::uint64_t offset, std::uint32_t length)
{
    constexpr std::uint32_t longestQuote = 500;
    constexpr std::uint32_t longestCharacter = 4;
    return validUtf8(
        leftBytes(content.text(offset, std::min(length, longestQuote + longestCharacter)).value_or(""), longestQuote));
}

FileId fileOf(const Snapshot& snapshot, const PinnedPlace& place)
{
    // Inputs are numbered differently when a saved case is opened together with others.
    FileId found = FileId::None;
    for (const auto& index : snapshot.files()) {
        const SourceFile& file = index->file;
        if (file.path == place.file && (found == FileId::None || file.input == place.input)
            && place.offset <= savedContent(file.content)->size()
            && quoteAt(*savedContent(file.content), place.offset, place.length) == place.quote)
            found = file.id;
    }
    return found;
}

} // namespace

PinKind Pin::kind() const
{
    if (!finding.empty())
        return PinKind::Finding;
    if (!object.empty())
        return PinKind::Object;
    return places.empty() ? PinKind::TimeRange : PinKind::Lines;
}

std::string Pin::gist() const
{
    if (kind() != PinKind::Lines)
        return {};
    return printable(trimmed(LogLineParser().parse(before(cleanText(places.front().quote), "\n")).message));
}

Message pinKindInWords(PinKind kind)
{
    switch (kind) {
    case PinKind::Lines:
        return Message::tr("Lines");
    case PinKind::Object:
        return Message::tr("Object");
    case PinKind::Finding:
        return Message::tr("Finding");
    case PinKind::TimeRange:
        break;
    }
    return Message::tr("Time range");
}

std::vector<PinnedPlace> placesOf(const Snapshot& snapshot, const std::vector<Evidence>& evidence)
{
    std::vector<PinnedPlace> places;
    for (const Evidence& item : evidence) {
        const SourceRef& source = item.source;
        if (std::size_t(source.file) >= snapshot.files().size())
            continue;
        const SourceFile& file = snapshot.file(source.file);
        // A pin counts in the saved file, so that it holds however a later version cleans the text.
        const ByteRange saved = savedRange(*file.content, {source.offset, source.end()}).value_or(ByteRange());
        const SourceRef place = sourceRange(source.file, saved.begin, saved.end);
        places.push_back({file.input, file.path, place.offset, place.length,
                          quoteAt(*savedContent(file.content), place.offset, place.length)});
    }
    return places;
}

std::vector<Evidence> evidenceOf(const Snapshot& snapshot, const Pin& pin)
{
    std::vector<Evidence> evidence;
    for (const PinnedPlace& place : pin.places) {
        const FileId file = fileOf(snapshot, place);
        if (file == FileId::None)
            continue;
        if (const auto clean = cleanRange(*snapshot.file(file).content, {place.offset, place.offset + place.length}))
            evidence.push_back({.source = sourceRange(file, clean->begin, clean->end)});
    }
    return evidence;
}

} // namespace gs
