#include "core/query/objects/ObjectYaml.h"

#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/document/YamlParser.h"

namespace gs {

namespace {

DocumentPtr withoutManagedFields(Value body)
{
    DocumentBuilder copy;
    copy.open(ValueType::Map);
    for (const Value member : body) {
        if (member.key() != "metadata") {
            copy.key(member.key()).copy(member);
            continue;
        }
        copy.key(member.key()).open(ValueType::Map);
        for (const Value field : member) {
            if (field.key() != "managedFields")
                copy.key(field.key()).copy(field);
        }
        copy.close();
    }
    return copy.finish();
}

bool holds(Value value, const SourceRef& place)
{
    const SourceRef source = value.source();
    return !value.isEncoded() && source.file == place.file && source.offset <= place.offset
        && place.end() <= source.end();
}

/// The member of `written` that stands where the innermost member of `original` around `place` does.
Value counterpart(Value original, Value written, const SourceRef& place)
{
    std::size_t index = 0;
    for (const Value child : original) {
        if (holds(child, place))
            return counterpart(child, original.isMap() ? written[child.key()] : written.item(index), place);
        ++index;
    }
    return written;
}

std::optional<ObjectYaml::Lines> linesOf(Value body, std::string_view text, const SourceRef& place)
{
    // Evidence for a whole object is the line that names it, which is no place to open at.
    const bool inField = std::ranges::any_of(body, [&](Value member) { return holds(member, place); });
    if (!inField || holds(body.at("metadata.name"), place))
        return std::nullopt;
    const auto written = parseYaml(text, sourceRange(place.file, 0, text.size()));
    const Value field = written ? counterpart(body, (*written)->root(), place) : Value();
    if (field.type() == ValueType::Missing)
        return std::nullopt;
    const std::size_t first = std::size_t(std::ranges::count(text.substr(0, field.source().offset), '\n'));
    const std::string_view own = trimmed(text.substr(field.source().offset, field.source().length));
    return ObjectYaml::Lines{first, first + std::size_t(std::ranges::count(own, '\n'))};
}

} // namespace

ObjectYaml ObjectYaml::of(Value body, Bookkeeping bookkeeping, const SourceRef& mark)
{
    ObjectYaml yaml{.hasManagedFields = bool(body.at("metadata.managedFields"))};
    const bool folded = yaml.hasManagedFields && bookkeeping == Bookkeeping::Fold;
    yaml.text = folded ? toYaml(withoutManagedFields(body)->root()) : toYaml(body);
    if (mark.valid())
        yaml.marked = linesOf(body, yaml.text, mark);
    return yaml;
}

} // namespace gs
