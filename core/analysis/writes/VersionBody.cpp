#include "core/analysis/writes/VersionBody.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/document/JsonParser.h"
#include "core/model/Snapshot.h"

namespace gs {

namespace {

using Member = JsonOutline::Member;

/// Writes `object` without the members that `other` spells the same. Most of an object stays as it is in a write, and
/// this spares parsing that part.
void writeDiffering(std::string& out, const Member& object, const Member& other)
{
    out += '{';
    for (const Member* member = object.firstInside(); member != object.next(); member = member->next()) {
        const Member* twin = other.find(member->key);
        if ((twin && twin->json == member->json) || (object.key == "metadata" && isBookkeepingField(member->key)))
            continue;
        out.append(out.back() == '{' ? "\"" : ",\"").append(member->key).append("\":");
        if (twin && member->inside > 0 && twin->inside > 0)
            writeDiffering(out, *member, *twin);
        else
            out += member->json;
    }
    out += '}';
}

DocumentPtr parseDiffering(const Member& object, const Member& other)
{
    std::string text;
    writeDiffering(text, object, other);
    return parseJson(text).value_or(nullptr);
}

/// "status.conditions[3].reason" becomes "status.conditions[].reason".
std::string withoutPositions(std::string_view path)
{
    std::string general;
    for (const char c : path) {
        if (!isDigit(c) || !general.ends_with('['))
            general += c;
    }
    return general;
}

/// Times in a list without keys are a history, such as a CSV's conditions, so other times there are other events.
bool isTimestampChange(const FieldChange& change)
{
    return change.before.time() && change.after.time() && withoutPositions(change.path) == change.path;
}

std::string jsonOrEmpty(Value value)
{
    return value.type() == ValueType::Missing ? std::string() : toJson(value, 0);
}

VersionBody::Comparison classify(std::vector<FieldChange> changes, bool partial)
{
    // Sources differ in whether and how they name the type, and a partial version may just lack a field.
    std::erase_if(changes, [partial](const FieldChange& change) {
        return change.path == "apiVersion" || change.path == "kind"
            || (partial && (change.type != FieldChange::Type::Changed || change.path == "metadata.creationTimestamp"));
    });
    if (changes.empty())
        return {partial ? WriteClass::Uncompared : WriteClass::BookkeepingOnly};

    auto diff = std::make_unique<WriteDiff>();
    diff->changes.reserve(changes.size());
    std::set<std::string> fields;
    for (const FieldChange& change : changes) {
        diff->changes.push_back({change.path, jsonOrEmpty(change.before), jsonOrEmpty(change.after)});
        const std::string field = withoutPositions(change.path);
        const std::size_t list = field.find("[]");
        fields.insert(field.substr(0, list));
    }
    diff->fields = join({fields.begin(), fields.end()}, ", ");
    if (!std::ranges::all_of(changes, isTimestampChange))
        return {WriteClass::Meaningful, std::move(diff)};
    return {partial ? WriteClass::Uncompared : WriteClass::TimestampOnly, std::move(diff)};
}

/// Other times, such as when a certificate expires, can lie in the future.
std::optional<Time> lastActivityIn(Value value)
{
    const bool isActivity = value.key().starts_with("last") || value.key() == "renewTime";
    std::optional<Time> latest = isActivity ? value.time() : std::nullopt;
    for (const Value child : value)
        latest = std::max(latest, lastActivityIn(child));
    return latest;
}

} // namespace

Value lastManagerIn(Value metadata)
{
    Value last;
    for (const Value entry : metadata["managedFields"]) {
        if (entry["time"].time() >= last["time"].time())
            last = entry;
    }
    return last;
}

Value VersionBody::root()
{
    if (!m_document)
        m_document = m_snapshot.parse(m_version);
    return m_document->root();
}

const Member* VersionBody::outline()
{
    if (m_document || m_version.encoding != Encoding::Json)
        return nullptr;
    if (!m_outlined) {
        m_text = m_snapshot.text(m_version.source).value_or("");
        m_outlined = m_outline.read(m_text, [](std::size_t depth, std::string_view key) {
            return depth == 0 && (key == "metadata" || key == "status");
        });
    }
    return *m_outlined ? &m_outline.root() : nullptr;
}

VersionBody::Comparison VersionBody::compareWith(VersionBody& earlier)
{
    const bool partial = m_version.partial || earlier.m_version.partial;
    const Member* later = outline();
    if (const Member* former = later ? earlier.outline() : nullptr) {
        const DocumentPtr left = parseDiffering(*former, *later);
        const DocumentPtr right = parseDiffering(*later, *former);
        if (left && right)
            return classify(diffValues(left->root(), right->root()), partial);
    }
    if (!earlier.root() || !root())
        return {};
    return classify(diffValues(earlier.root(), root()), partial);
}

Value VersionBody::lastManager()
{
    return lastManagerIn(root()["metadata"]);
}

std::optional<Time> VersionBody::innerTime()
{
    return std::max({lastManager()["time"].time(), root().at("metadata.creationTimestamp").time(),
                     lastActivityIn(root()["status"]), lastActivityIn(root()["spec"]["renewTime"])});
}

bool VersionBody::looksNew()
{
    // The server stamps an object a moment after its first field manager.
    return !root()["status"] && innerTime() <= root().at("metadata.creationTimestamp").time();
}

} // namespace gs
