// Namespaces, and the quotas and limit ranges in them.

#include "core/model/Kinds.h"
#include "core/parse/paste/describe/Layouts.h"

#include <algorithm>

namespace gs::paste::describe {

void readNamespace(Field& object, Entries entries)
{
    readPlaces(object, entries, {{"Status", "status.phase"}, {"Conditions", "status.conditions", as::conditions}});
}

std::vector<Field> quotasOfNamespace(Entries entries, std::string_view ns)
{
    std::vector<Field> quotas;
    for (const Entries group : groupsOf(splitAt(entries, {"Resource Quotas"}).second, "Name")) {
        Field& quota = quotas.emplace_back();
        setKind(quota, kinds::ResourceQuota, group[0].span);
        as::word(quota, "metadata.name", group[0]);
        quota.set("metadata.namespace", ns, group[0].span);
        readQuota(quota, group);
    }
    return quotas;
}

void readQuota(Field& object, Entries entries)
{
    static const Pattern scopes(R"(^(\w+(?:, \w+)*))");
    static const Pattern row(R"((?<!\S)([a-z][\w./-]*+)[ \t]+(\d\S*)[ \t]+(\d\S*))");
    fillFrom(object, find(entries, "Scopes"), scopes, {{"spec.scopes", as::words}});
    const Entry* table = find(entries, quotaTableKey);
    for (const auto& m : table ? row.findAll(table->value) : std::vector<Pattern::Match>()) {
        const Span span = table->spanOf(m[0]);
        addString(object.make("spec.hard", span), m[1], m[3], span);
        addString(object.make("status.hard", span), m[1], m[3], span);
        addString(object.make("status.used", span), m[1], m[2], span);
    }
}

void readLimitRange(Field& object, Entries entries)
{
    static const Pattern row(R"((?<!\S)(Pod|Container|PersistentVolumeClaim|openshift\.io/\w+)[ \t]+(\S+))"
                             R"([ \t]+(\S+)[ \t]+(\S+)[ \t]+(\S+)[ \t]+(\S+)[ \t]+(\S+))");
    static constexpr std::array<std::string_view, 5> columns{"min", "max", "defaultRequest", "default",
                                                             "maxLimitRequestRatio"};
    const Entry* table = find(entries, limitTableKey);
    for (const auto& m : table ? row.findAll(table->value) : std::vector<Pattern::Match>()) {
        const Span span = table->spanOf(m[0]);
        std::vector<Field>& items = makeEmpty(object, "spec.limits", span, ValueType::List).children;
        if (items.empty() || items.back().textAt("type") != m[1])
            items.emplace_back().set("type", m[1], span);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (m[3 + i] != "-")
                addString(items.back().make(columns[i], span), m[2], m[3 + i], span);
        }
    }
}

} // namespace gs::paste::describe
