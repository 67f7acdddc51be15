#include "core/model/ObjectBody.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"

namespace gs {

namespace {

/// The lines of one member of a block mapping whose keys stand in `column`, if they can be told by indentation.
std::optional<std::string_view> sectionOf(std::string_view text, std::size_t column, std::string_view key)
{
    const std::string heading = concat("\n", std::string(column, ' '), key, ":");
    const std::size_t found = text.find(heading);
    if (found == text.npos)
        return std::nullopt;
    const std::string_view section = text.substr(found + 1 + column);
    std::string_view rest = section;
    for (takeLine(rest); !rest.empty(); takeLine(rest)) {
        const std::size_t indent = rest.find_first_not_of(' ');
        if (indent <= column && !contains("\r\n#-", rest.substr(indent, 1)))
            break;
    }
    return section.substr(0, section.size() - rest.size());
}

} // namespace

Result<DocumentPtr> parseObjectBody(const Content& content, const ObjectVersion& version, std::string_view onlyKey)
{
    const SourceRef& source = version.source;
    if (source.length > limits::documentBytes)
        return fail(Message::tr("it is larger than the limit of %1").arg(formatBytes(limits::documentBytes)));
    const auto bytes = content.text(source.offset, source.length);
    if (!bytes)
        return fail(bytes.error());
    std::string_view text = *bytes;

    if (version.encoding == Encoding::Json)
        return parseJson(text, source);
    if (version.encoding == Encoding::Yaml) {
        if (const auto section = onlyKey.empty() ? std::nullopt : sectionOf(text, version.column, onlyKey)) {
            const std::uint64_t begin = source.offset + std::uint64_t(section->data() - text.data());
            if (auto part
                = parseYaml(*section, sourceRange(source.file, begin, begin + section->size()), version.column))
                return part;
        }
        return parseYaml(text, source, version.column);
    }
    const auto decoded = version.encoding == Encoding::QuotedJson ? takeQuoted(text) : decodeBase64(text);
    if (!decoded)
        return fail(Message::tr("its encoding is damaged"));
    return parseJson(*decoded, source, true);
}

} // namespace gs
