#include "core/parse/objects/ObjectSink.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/GatherPath.h"

namespace gs {

namespace {

constexpr std::size_t mostProblemsPerFile = 10;

std::optional<Change> changeOf(std::string_view type)
{
    if (type == "ADDED")
        return Change::Added;
    if (type == "MODIFIED")
        return Change::Modified;
    return type == "DELETED" ? std::optional(Change::Deleted) : std::nullopt;
}

/// An identity is printed in many places, where a line break in it would forge a line of output.
std::string onOneLine(std::string_view name)
{
    return replaced(name, "\n", "\\n");
}

} // namespace

ObjectHead ObjectHead::of(Value object)
{
    const Value metadata = object["metadata"];
    return {object["apiVersion"].string(), object["kind"].string(),  metadata["namespace"].string(),
            metadata["name"].string(),     metadata["uid"].string(), metadata["resourceVersion"].string()};
}

void ObjectSink::addObject(const ObjectHead& head, ObjectVersion where)
{
    // The discovery files list API groups in the shape of objects.
    if (head.name.empty() || head.apiVersion.starts_with("apidiscovery.k8s.io"))
        return;
    where.ref
        = ObjectRef::fromApiVersion(head.apiVersion, onOneLine(head.kind), onOneLine(head.ns), onOneLine(head.name));
    where.uid = head.uid;
    where.resourceVersion = parseInteger(head.resourceVersion);
    m_index.objects.push_back(std::move(where));
}

void ObjectSink::addParsed(Value root, std::string_view text, std::uint64_t textOffset, std::size_t column)
{
    const auto add = [&](Value object, Change change) {
        if (!object.isMap() || object.empty())
            return;
        ObjectVersion where{
            .source = object.source(), .encoding = text.empty() ? Encoding::Json : Encoding::Yaml, .change = change};
        const SourceRef firstMember = object.item(0).source();
        if (!object.key().empty()) {
            // The source of a member starts at its key. A bracket between that and the first child opens the value.
            const std::string lead
                = file().content->text(where.source.offset, firstMember.offset - where.source.offset).value_or("");
            const std::size_t bracket = lead.find('{');
            where.source
                = sourceRange(file().id, bracket == lead.npos ? firstMember.offset : where.source.offset + bracket,
                              where.source.end());
        }
        if (!text.empty()) {
            const std::string_view earlier = text.substr(0, where.source.offset - textOffset);
            const std::size_t lineFeed = earlier.rfind('\n');
            where.column
                = std::uint16_t(lineFeed == earlier.npos ? column + earlier.size() : earlier.size() - lineFeed - 1);
        }
        addObject(ObjectHead::of(object), std::move(where));
    };

    if (const auto change = changeOf(root["type"].text()); change && root["object"].isMap())
        return add(root["object"], *change);
    const bool isList = root["items"].type() != ValueType::Missing && !root.at("metadata.name");
    if (!isList && !root.isList())
        return add(root, Change::State);
    const std::size_t first = objectCount();
    for (const Value item : isList ? root["items"] : root)
        add(item, Change::State);
    if (isList)
        endList(ObjectHead::of(root), first);
}

void ObjectSink::endList(const ObjectHead& list, std::size_t firstItem)
{
    std::string_view kind = list.kind;
    if (!consumeSuffix(kind, "List"))
        return;
    ++m_lists;
    const auto items = std::span(m_index.objects).subspan(firstItem);
    ObjectRef type = ObjectRef::fromApiVersion(list.apiVersion, kind, "", "");
    if (type.group == "apidiscovery.k8s.io")
        return m_index.objects.resize(firstItem);
    for (ObjectVersion& item : items) {
        if (item.ref.kind.empty())
            item.ref = ObjectRef::of(type.type(), item.ref.ns, item.ref.name);
    }
    // Only a gather's own lists are known to be whole: anyone else's may be the result of a selector.
    const auto place = parseGatherPath(file().path);
    if (!place || !place->isList || m_damaged > 0)
        return;
    if (type.kind.empty())
        type = items.empty() ? ObjectRef::of(kindAt(file().path).value_or(Kind()), "", "") : items.front().ref;
    if (!type.kind.empty())
        m_index.listings.push_back({type.group, type.kind, std::string(place->ns)});
}

void ObjectSink::markPartial(std::size_t first)
{
    for (ObjectVersion& version : std::span(m_index.objects).subspan(first))
        version.partial = true;
}

void ObjectSink::addDamage(std::uint64_t offset, const Message& cause)
{
    if (++m_damaged <= mostProblemsPerFile) {
        m_index.problems.push_back(Message::tr("What starts in line %1 cannot be read: %2.")
                                       .arg(file().content->lineAt(offset).value_or(1))
                                       .arg(cause));
    }
}

void ObjectSink::finish()
{
    const auto hasNoKind = [](const ObjectVersion& version) { return version.ref.kind.empty(); };
    if (const auto kind = std::ranges::any_of(m_index.objects, hasNoKind) ? kindAt(file().path) : std::nullopt) {
        for (ObjectVersion& version : m_index.objects) {
            if (hasNoKind(version))
                version.ref = ObjectRef::of(*kind, version.ref.ns, version.ref.name);
        }
    }
    std::erase_if(m_index.objects, hasNoKind);
    m_index.objects.shrink_to_fit();
    if (m_damaged > mostProblemsPerFile)
        m_index.problems.push_back(Message::tr("%n more {part|parts} cannot be read.", nullptr,
                                               std::int64_t(m_damaged - mostProblemsPerFile)));
    if (!m_index.objects.empty() || m_lists > 0 || m_damaged > 0)
        return;
    if (const auto place = parseGatherPath(file().path); place && !place->plural.empty()) {
        m_index.problems.push_back(file().content->size() == 0 ? Message::tr("The file is empty.")
                                                               : Message::tr("The file holds no Kubernetes object."));
    }
}

std::string_view withoutLeadingNoise(std::string_view text)
{
    static const Pattern noise(
        R"(^(?:\s*$|(?i:warning|error)\b|[IWE]\d{4} \d\d:|Using |Defaulted |Flag --|Config user |No resources found))");
    for (std::string_view rest = text; !rest.empty() && noise.matches(takeLine(rest));)
        text = rest;
    return text;
}

} // namespace gs
