#include "core/casefile/CaseNotes.h"

#include "core/base/Text.h"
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
            && place.offset <= file.content->size()
            && quoteAt(*file.content, place.offset, place.length) == place.quote)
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
    return printable(withoutColours(trimmed(LogLineParser().parse(before(places.front().quote, "\n")).message)));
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
        places.push_back({file.input, file.path, source.offset, source.length,
                          quoteAt(*file.content, source.offset, source.length)});
    }
    return places;
}

std::vector<Evidence> evidenceOf(const Snapshot& snapshot, const Pin& pin)
{
    std::vector<Evidence> evidence;
    for (const PinnedPlace& place : pin.places) {
        if (const FileId file = fileOf(snapshot, place); file != FileId::None)
            evidence.push_back({.source = {file, place.length, place.offset}});
    }
    return evidence;
}

} // namespace gs
