#include "core/analysis/admission/Quotas.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/containers/PeakDemand.h"
#include "core/base/Quantity.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>
#include <cmath>

namespace gs {

namespace {

constexpr double thousand = 1000;

/// A pod as the API server holds it when the quotas are asked.
class AdmittedPod {
public:
    AdmittedPod(const Cluster& cluster, std::string_view ns, Value spec)
        : m_spec(spec)
    {
        for (const Object* range : cluster.all(kinds::LimitRange, ns)) {
            if (const Value defaults = range->spec()["limits"].findItem("type", "Container"))
                m_defaults.push_back(defaults);
        }
    }

    /// `side` is "requests" or "limits". A limit stands in for a missing request, and then a default for either.
    Value settingOf(Value container, std::string_view side, std::string_view resource) const
    {
        for (const Value own : {container["resources"][side][resource], container.at("resources.limits")[resource]}) {
            if (own)
                return own;
        }
        for (const Value defaults : m_defaults) {
            if (const Value given = defaults[side == "limits" ? "default" : "defaultRequest"][resource])
                return given;
        }
        return {};
    }

    double total(std::string_view side, std::string_view resource) const
    {
        const auto amount
            = [&](Value container) { return parseAmount(settingOf(container, side, resource).text()).value_or(0); };
        return parseAmount(m_spec["resources"][side][resource].text()).value_or(peakDemand(m_spec, amount));
    }

    bool isInScope(std::string_view scope, Value requirement) const
    {
        if (scope == "Terminating" || scope == "NotTerminating")
            return bool(m_spec["activeDeadlineSeconds"]) == (scope == "Terminating");
        if (scope == "BestEffort" || scope == "NotBestEffort") {
            const double asked = total("requests", "cpu") + total("requests", "memory") + total("limits", "cpu")
                + total("limits", "memory");
            return (asked == 0) == (scope == "BestEffort");
        }
        // `describe` does not print which classes a scope is for.
        if (scope != "PriorityClass" || !requirement)
            return false;
        const std::string_view name = m_spec["priorityClassName"].text();
        const std::string_view test = requirement["operator"].text();
        if (test == "Exists" || test == "DoesNotExist")
            return name.empty() == (test == "DoesNotExist");
        return std::ranges::any_of(requirement["values"], [&](Value value) { return value.text() == name; })
            == (test == "In");
    }

    bool isCountedBy(const Object& quota) const
    {
        const Value scopes = quota.spec()["scopes"];
        const Value selected = quota.spec().at("scopeSelector.matchExpressions");
        if (m_spec["containers"].empty())
            return scopes.empty() && selected.empty();
        return std::ranges::all_of(scopes, [&](Value scope) { return isInScope(scope.text(), {}); })
            && std::ranges::all_of(selected, [&](Value one) { return isInScope(one["scopeName"].text(), one); });
    }

    std::optional<QuotaRefusal> refusalBy(const QuotaLine& line) const
    {
        std::string_view resource = line.resource();
        if (resource == "pods" || resource == "count/pods")
            return line.left() < thousand ? std::optional(QuotaRefusal{line, thousand, {}}) : std::nullopt;
        const std::string_view side = consumePrefix(resource, "limits.") ? "limits" : "requests";
        consumePrefix(resource, "requests.");
        const bool mandatory = resource == "cpu" || resource == "memory";
        if (side == "limits" && !mandatory && resource != "ephemeral-storage")
            return std::nullopt;
        Value largest;
        for (const Value container : containerSpecs(m_spec)) {
            const Value setting = settingOf(container, side, resource);
            if (!setting && mandatory && m_spec["resources"].empty())
                return QuotaRefusal{line, std::nullopt, container["name"]};
            if (parseAmount(setting.text()) > parseAmount(largest.text()))
                largest = setting;
        }
        const double needed = total(side, resource);
        return needed > line.left() ? std::optional(QuotaRefusal{line, needed, largest}) : std::nullopt;
    }

private:
    Value m_spec;
    std::vector<Value> m_defaults;
};

std::vector<QuotaLine> linesOf(const Object& quota)
{
    std::vector<QuotaLine> lines;
    for (const Value hard : quota.status()["hard"]) {
        const Value used = quota.status()["used"][hard.key()];
        if (parseAmount(hard.text()) && parseAmount(used.text()))
            lines.push_back({&quota, hard, used});
    }
    return lines;
}

} // namespace

std::optional<double> parseAmount(std::string_view quantity)
{
    const auto units = parseQuantity(quantity);
    return units ? std::optional(std::round(*units * thousand)) : std::nullopt;
}

double QuotaLine::left() const
{
    return std::max(parseAmount(hard.text()).value_or(0) - parseAmount(used.text()).value_or(0), 0.0);
}

std::vector<QuotaRefusal> quotasRefusing(const Cluster& cluster, std::string_view ns, Value podSpec)
{
    const AdmittedPod pod(cluster, ns, podSpec);
    std::vector<QuotaRefusal> refusals;
    for (const Object* quota : cluster.all(kinds::ResourceQuota, ns)) {
        if (!pod.isCountedBy(*quota))
            continue;
        for (const QuotaLine& line : linesOf(*quota)) {
            if (const auto refusal = pod.refusalBy(line))
                refusals.push_back(*refusal);
        }
    }
    // What a pod leaves unsaid is refused before anything is added up.
    std::ranges::stable_partition(refusals, [](const QuotaRefusal& refusal) { return !refusal.needed; });
    return refusals;
}

std::vector<QuotaLine> quotaLines(const Cluster& cluster, std::string_view ns,
                                  std::initializer_list<std::string_view> resources)
{
    std::vector<QuotaLine> lines;
    for (const Object* quota : cluster.all(kinds::ResourceQuota, ns)) {
        std::ranges::copy_if(linesOf(*quota), std::back_inserter(lines),
                             [&](const QuotaLine& line) { return std::ranges::count(resources, line.resource()) > 0; });
    }
    return lines;
}

} // namespace gs
