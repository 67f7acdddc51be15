#include "core/model/Evidence.h"

#include "core/base/Shorten.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/input/CleanContent.h"
#include "core/model/LongEvidence.h"
#include "core/model/Snapshot.h"

#include <algorithm>

namespace gs {

Evidence Evidence::of(Value value, const ObjectRef& about, Message note)
{
    Evidence evidence{value.source(), std::move(note), {}, about};
    if (value.isEncoded()) {
        const std::string text = value.type() >= ValueType::List ? toJson(value, 0) : value.string();
        evidence.decoded = shortened(value.key().empty() ? text : concat(value.key(), ": ", text), longestQuote);
    }
    return evidence;
}

Evidence Evidence::of(const Condition& condition, const ObjectRef& about, Message note)
{
    if (note.empty())
        note = Message::verbatim(trimmed(concat(condition.type, "=", condition.status, " ", condition.reason)));
    return of(condition.message.empty() ? condition.value : condition.value["message"], about, std::move(note));
}

Evidence Evidence::of(const Object& object, Message note)
{
    if (const Value name = object.metadata()["name"])
        return of(name, object.ref(), std::move(note));
    return {object.latest().source, std::move(note), {}, object.ref()};
}

std::string endOfLongEvidence(const Snapshot& snapshot, const SourceRef& source)
{
    if (source.length <= longestQuote)
        return {};
    const std::string bytes
        = snapshot.file(source.file).content->text(source.end() - longestQuote, longestQuote).value_or("");
    const auto start = std::ranges::find_if(bytes, [](char c) { return (c & 0xC0) != 0x80; });
    return validUtf8(trimmed(std::string_view(start, bytes.end())));
}

Result<Quote> quote(const Snapshot& snapshot, const SourceRef& source)
{
    const SourceFile& file = snapshot.file(source.file);
    const std::uint64_t end = source.offset + std::min(source.length, longestQuote + 4);
    const auto bytes = savedRange(*file.content, {source.offset, end}).and_then([&](ByteRange saved) {
        return savedContent(file.content)->text(saved.begin, saved.end - saved.begin);
    });
    const auto place = savedPlace(*file.content, source.offset);
    if (!bytes || !place)
        return fail(bytes ? place.error() : bytes.error());

    const auto characters = std::ranges::count_if(validUtf8(place->lead), [](char c) { return (c & 0xC0) != 0x80; });
    std::string_view text = leftBytes(*bytes, longestQuote);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return Quote{snapshot.inputs()[file.input].name, file.path, place->line, std::uint64_t(characters) + 1,
                 validUtf8(text)};
}

} // namespace gs
