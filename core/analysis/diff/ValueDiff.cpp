#include "core/analysis/diff/ValueDiff.h"

#include "core/analysis/diff/Alignment.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"

#include <QHashFunctions>

#include <algorithm>
#include <array>
#include <map>

namespace gs {

namespace {

/// The merge keys of Kubernetes' own lists, the more particular first.
constexpr std::array<std::string_view, 10> listKeys{"type",          "name", "mountPath", "manager", "key",
                                                    "containerPort", "port", "ip",        "uid",     "version"};

/// Where a value stands, as far as bookkeeping cares.
enum class Place : std::uint8_t { Object, Metadata, Elsewhere };

Place topPlace(Bookkeeping bookkeeping)
{
    return bookkeeping == Bookkeeping::Fold ? Place::Object : Place::Elsewhere;
}

Place placeOf(Value member, Place parent)
{
    return parent == Place::Object && member.key() == "metadata" ? Place::Metadata : Place::Elsewhere;
}

std::vector<Value> sortedMembers(Value map, Place place)
{
    std::vector<Value> members;
    members.reserve(map.size());
    for (const Value member : map) {
        if (place != Place::Metadata || !isBookkeepingField(member.key()))
            members.push_back(member);
    }
    if (!std::ranges::is_sorted(members, {}, &Value::key))
        std::ranges::stable_sort(members, {}, &Value::key);
    return members;
}

std::size_t hashOf(Value value, Place place)
{
    const std::hash<std::string_view> hashText;
    std::size_t hash = qHashMulti(0, int(value.type()), hashText(value.text()));
    if (value.isList()) {
        for (const Value entry : value)
            hash = qHashMulti(0, hash, hashOf(entry, Place::Elsewhere));
    } else if (value.isMap()) {
        for (const Value member : sortedMembers(value, place))
            hash = qHashMulti(0, hash, hashText(member.key()), hashOf(member, placeOf(member, place)));
    }
    return hash;
}

void copySorted(DocumentBuilder& builder, Value value, Place place)
{
    if (!value.isMap() && !value.isList())
        return builder.scalar(value.type(), value.text());
    builder.open(value.type());
    if (value.isList()) {
        for (const Value entry : value)
            copySorted(builder, entry, Place::Elsewhere);
    } else {
        for (const Value member : sortedMembers(value, place))
            copySorted(builder.key(member.key()), member, placeOf(member, place));
    }
    builder.close();
}

using Positions = std::map<std::string_view, std::size_t>;

/// Nothing unless every entry has a value of its own for `key`.
std::optional<Positions> positionsBy(std::string_view key, const std::vector<Value>& entries)
{
    Positions positions;
    for (const Value entry : entries) {
        const std::string_view id = entry[key].text();
        if (id.empty() || !positions.emplace(id, positions.size()).second)
            return std::nullopt;
    }
    return positions;
}

class Differ {
public:
    std::vector<FieldChange> changes;

    void compare(Value before, Value after, Place place)
    {
        if (before.isMap() && after.isMap())
            compareMaps(before, after, place);
        else if (before.isList() && after.isList())
            compareLists(before, after);
        else if (before.type() == ValueType::Missing && after.type() != ValueType::Missing)
            add(FieldChange::Type::Added, before, after);
        else if (before.type() != after.type() || before.text() != after.text())
            add(after.type() == ValueType::Missing ? FieldChange::Type::Removed : FieldChange::Type::Changed, before,
                after);
    }

private:
    /// A step of the current path, which is put into words only when there is a change.
    struct Crumb {
        std::string_view key; // of a member, or the one that identifies a list's entry
        std::optional<std::size_t> position;
        std::string_view id;
    };

    void descend(const Crumb& crumb, Value before, Value after, Place place = Place::Elsewhere)
    {
        m_trail.push_back(crumb);
        compare(before, after, place);
        m_trail.pop_back();
    }

    void add(FieldChange::Type type, Value before, Value after)
    {
        FieldChange change{.type = type, .before = before, .after = after};
        for (const Crumb& crumb : m_trail) {
            if (crumb.position) {
                change.steps.emplace_back(*crumb.position);
                change.path += crumb.id.empty() ? concat("[", std::to_string(*crumb.position), "]")
                                                : concat("[", crumb.key, "=", crumb.id, "]");
                continue;
            }
            change.steps.emplace_back(std::string(crumb.key));
            const bool plain = !crumb.key.empty() && crumb.key.find_first_of(".[]\" \n") == crumb.key.npos;
            change.path
                += plain ? concat(change.path.empty() ? "" : ".", crumb.key) : concat("[", jsonQuoted(crumb.key), "]");
        }
        changes.push_back(std::move(change));
    }

    void compareMaps(Value before, Value after, Place place)
    {
        const std::vector<Value> left = sortedMembers(before, place);
        const std::vector<Value> right = sortedMembers(after, place);
        for (auto l = left.begin(), r = right.begin(); l != left.end() || r != right.end();) {
            const bool inLeft = r == right.end() || (l != left.end() && l->key() <= r->key());
            const bool inRight = l == left.end() || (r != right.end() && r->key() <= l->key());
            const Value member = inLeft ? *l : *r;
            descend({member.key()}, inLeft ? *l++ : Value(), inRight ? *r++ : Value(), placeOf(member, place));
        }
    }

    void compareLists(Value before, Value after)
    {
        const std::vector<Value> left(before.begin(), before.end());
        const std::vector<Value> right(after.begin(), after.end());
        for (const std::string_view key : listKeys) {
            const auto earlier = positionsBy(key, left);
            const auto later = earlier ? positionsBy(key, right) : std::nullopt;
            if (!later)
                continue;
            for (std::size_t at = 0; at < left.size(); ++at) {
                if (const std::string_view id = left[at][key].text(); !later->contains(id))
                    descend({key, at, id}, left[at], {});
            }
            std::vector<std::size_t> order;
            for (std::size_t at = 0; at < right.size(); ++at) {
                const std::string_view id = right[at][key].text();
                const auto was = earlier->find(id);
                if (was == earlier->end())
                    descend({key, at, id}, {}, right[at]);
                else
                    descend({key, order.emplace_back(was->second), id}, left[was->second], right[at]);
            }
            if (!std::ranges::is_sorted(order)) {
                add(FieldChange::Type::Reordered, before, after);
                changes.back().order = std::move(order);
            }
            return;
        }
        compareByContent(left, right);
    }

    void compareByContent(const std::vector<Value>& left, const std::vector<Value>& right)
    {
        const auto hashes = [](const std::vector<Value>& entries) {
            std::vector<std::size_t> result;
            for (const Value entry : entries)
                result.push_back(hashOf(entry, Place::Elsewhere));
            return result;
        };
        const std::vector<std::size_t> earlier = hashes(left);
        const std::vector<std::size_t> later = hashes(right);
        if (earlier == later)
            return;
        std::vector<AlignedPair> anchors = alignSequences(earlier, later);
        anchors.push_back({left.size(), right.size()});
        AlignedPair at;
        for (const AlignedPair& anchor : anchors) {
            // Entries that take each other's place were most likely edited.
            for (; at.before < anchor.before && at.after < anchor.after; ++at.before, ++at.after)
                descend({.position = at.before}, left[at.before], right[at.after]);
            for (; at.before < anchor.before; ++at.before)
                descend({.position = at.before}, left[at.before], {});
            for (; at.after < anchor.after; ++at.after)
                descend({.position = at.after}, {}, right[at.after]);
            at = {anchor.before + 1, anchor.after + 1};
        }
    }

    std::vector<Crumb> m_trail;
};

} // namespace

bool isBookkeepingField(std::string_view keyInMetadata)
{
    return keyInMetadata == "resourceVersion" || keyInMetadata == "managedFields" || keyInMetadata == "generation"
        || keyInMetadata == "selfLink";
}

std::vector<FieldChange> diffValues(Value before, Value after, Bookkeeping bookkeeping)
{
    Differ differ;
    differ.compare(before, after, topPlace(bookkeeping));
    return std::move(differ.changes);
}

std::size_t fingerprintOf(Value object)
{
    return hashOf(object, Place::Object);
}

std::string comparableYaml(Value object, Bookkeeping bookkeeping)
{
    if (object.type() == ValueType::Missing)
        return {};
    DocumentBuilder builder;
    copySorted(builder, object, topPlace(bookkeeping));
    return toYaml(builder.finish()->root());
}

} // namespace gs
