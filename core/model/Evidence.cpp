#include "core/model/Evidence.h"

#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/model/Snapshot.h"

#include <algorithm>

namespace gs {

namespace {
constexpr std::uint32_t longestQuote = 1000;
}

Evidence Evidence::of(Value value, const ObjectRef& about, Message note)
{
    Evidence evidence{value.source(), std::move(note), {}, about};
    if (value.isEncoded()) {
        const std::string text = value.type() >= ValueType::List ? toJson(value, 0) : value.string();
        evidence.decoded = leftBytes(value.key().empty() ? text : concat(value.key(), ": ", text), longestQuote);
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

Result<Quote> quote(const Snapshot& snapshot, const SourceRef& source)
{
    const auto bytes = snapshot.text({source.file, std::min(source.length, longestQuote + 4), source.offset});
    if (!bytes)
        return fail(bytes.error());
    const SourceFile& file = snapshot.file(source.file);
    const auto line = file.content->lineAt(source.offset);
    const auto lead = file.content->lineStart(source.offset).and_then([&](std::uint64_t start) {
        return file.content->text(start, source.offset - start);
    });
    if (!line || !lead)
        return fail(line ? lead.error() : line.error());

    const auto characters = std::ranges::count_if(validUtf8(*lead), [](char c) { return (c & 0xC0) != 0x80; });
    std::string_view text = leftBytes(*bytes, longestQuote);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return Quote{snapshot.inputs()[file.input].name, file.path, *line, std::uint64_t(characters) + 1, validUtf8(text)};
}

} // namespace gs
