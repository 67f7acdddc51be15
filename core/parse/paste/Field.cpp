#include "core/parse/paste/Field.h"

#include "core/base/Text.h"
#include "core/parse/paste/CleanText.h"
#include "core/parse/paste/StatedAge.h"

namespace gs::paste {

namespace {

void build(DocumentBuilder& builder, const Field& field, const CleanText& clean)
{
    const std::uint32_t begin = clean.originalBegin(field.span.begin);
    const std::uint32_t end = clean.originalEnd(field.span.end);
    if (field.type < ValueType::List)
        return builder.scalar(field.type, field.text, begin, end);
    builder.open(field.type, begin);
    for (const Field& child : field.children) {
        if (field.type == ValueType::Map)
            builder.key(child.key);
        build(builder, child, clean);
    }
    builder.close(end);
}

void mergeConditions(Field& known, const Field& later)
{
    for (const Field& condition : later.children) {
        const auto same = std::ranges::find(known.children, condition.textAt("type"),
                                            [](const Field& f) { return f.textAt("type"); });
        // A table repeats the status of a condition without its reason, which then still holds.
        const bool addsNothing = same != known.children.end() && same->textAt("status") == condition.textAt("status")
            && !condition.find("reason") && !condition.find("message");
        if (same == known.children.end()) {
            known.children.push_back(condition);
        } else if (addsNothing) {
            same->remove(ageKey);
            if (const Field* age = condition.find(ageKey))
                same->children.push_back(*age);
        } else {
            *same = condition;
        }
    }
}

} // namespace

Field Field::of(Value value)
{
    Field field{
        std::string(value.key()), value.type(), value.string(), {value.source().offset, value.source().end()}, {}};
    for (const Value child : value)
        field.children.push_back(of(child));
    return field;
}

const Field* Field::find(std::string_view path) const
{
    const auto child = std::ranges::find(children, before(path, "."), &Field::key);
    if (child == children.end())
        return nullptr;
    return contains(path, ".") ? child->find(after(path, ".")) : &*child;
}

std::string_view Field::textAt(std::string_view path) const
{
    const Field* field = find(path);
    return field && field->type != ValueType::Null ? std::string_view(field->text) : "";
}

Field& Field::make(std::string_view path, Span where, ValueType newType)
{
    span = span.end == 0 ? where : Span{std::min(span.begin, where.begin), std::max(span.end, where.end)};
    if (path.empty())
        return *this;
    type = ValueType::Map;
    auto child = std::ranges::find(children, before(path, "."), &Field::key);
    if (child == children.end())
        child = children.insert(child, {std::string(before(path, ".")), newType, {}, where, {}});
    return child->make(after(path, "."), where, newType);
}

void Field::set(std::string_view path, std::string_view value, Span where, ValueType scalar)
{
    if (value.empty())
        return;
    Field& field = make(path, where);
    field = {field.key, scalar, std::string(value), where, {}};
}

Field& Field::append(std::string_view path, Span where)
{
    Field& list = make(path, where);
    list.type = ValueType::List;
    return list.children.emplace_back(Field{.span = where});
}

void Field::remove(std::string_view name)
{
    std::erase_if(children, [name](const Field& child) { return child.key == name; });
}

void Field::merge(const Field& later)
{
    if (type == ValueType::Map && later.type == ValueType::Map) {
        span = later.span;
        for (const Field& member : later.children) {
            const auto known = std::ranges::find(children, member.key, &Field::key);
            if (known == children.end())
                children.push_back(member);
            else
                known->merge(member);
        }
    } else if (key == "conditions" && type == ValueType::List && !later.children.empty()
               && later.children[0].find("type")) {
        mergeConditions(*this, later);
    } else {
        *this = later;
    }
}

DocumentPtr Field::toDocument(const CleanText& clean, SourceRef wholeFile) const
{
    DocumentBuilder builder(wholeFile);
    build(builder, *this, clean);
    return builder.finish();
}

} // namespace gs::paste
