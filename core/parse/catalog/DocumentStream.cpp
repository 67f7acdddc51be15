#include "core/parse/catalog/DocumentStream.h"

#include "core/base/Text.h"
#include "core/input/LineReader.h"

#include <utility>

namespace gs {

Result<> forEachJsonDocument(const Content& content, const DocumentRangeHandler& handle)
{
    std::uint64_t begin = 0;
    std::uint64_t depth = 0;
    bool inString = false;
    bool escaped = false;
    char previous = '\n';
    for (std::uint64_t offset = 0; offset < content.size();) {
        const auto block = content.text(offset, blockBytes);
        if (!block)
            return fail(block.error());
        for (const char c : *block) {
            const bool startsLine = std::exchange(previous, c) == '\n';
            if (inString) {
                inString = c != '\n' && (escaped || c != '"');
                escaped = inString && !escaped && c == '\\';
            } else if (c == '"') {
                inString = depth > 0;
            } else if (c == '{') {
                // Only a new document starts in the first column, so the one before it was cut short.
                if (startsLine && std::exchange(depth, 0) > 0 && !handle(begin, offset))
                    return {};
                if (depth++ == 0)
                    begin = offset;
            } else if (c == '}' && depth > 0 && --depth == 0 && !handle(begin, offset + 1)) {
                return {};
            }
            ++offset;
        }
    }
    if (depth > 0)
        handle(begin, content.size());
    return {};
}

Result<> forEachYamlDocument(const Content& content, const DocumentRangeHandler& handle)
{
    LineReader reader(content);
    std::optional<std::uint64_t> begin;
    while (const auto line = reader.next()) {
        const std::string_view text = line->text;
        if (text.starts_with("---") && (text.size() == 3 || isSpace(text[3]))) {
            if (begin && !handle(*begin, line->offset))
                return {};
            begin.reset();
        } else if (!begin && !trimmed(text).empty() && !trimmed(text).starts_with('#')) {
            begin = line->offset;
        }
    }
    if (begin)
        handle(*begin, content.size());
    if (!reader.problem().empty())
        return fail(reader.problem());
    return {};
}

} // namespace gs
