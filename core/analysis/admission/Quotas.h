#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// A quantity in thousandths of its unit, so that sums are exact.
std::optional<double> parseAmount(std::string_view quantity);

/// One line of a ResourceQuota.
struct QuotaLine {
    const Object* quota = nullptr;
    Value hard; ///< Its key is the resource.
    Value used;

    std::string_view resource() const { return hard.key(); }
    /// Never negative.
    double left() const;
};

/// A line of a quota for which the API server refuses a pod.
struct QuotaRefusal {
    QuotaLine line;
    /// What the pod needs. Nothing if a container does not say, which the quota does not allow.
    std::optional<double> needed;
    Value demand; ///< The largest request or limit, or the name of the container that has none.
};

/// Why the quotas of a namespace refuse one more pod, after its LimitRanges have filled in their defaults. With no
/// `podSpec`, only the number of pods is judged.
std::vector<QuotaRefusal> quotasRefusing(const Cluster& cluster, std::string_view ns, Value podSpec);

/// The lines of a namespace's quotas that limit one of `resources`.
std::vector<QuotaLine> quotaLines(const Cluster& cluster, std::string_view ns,
                                  std::initializer_list<std::string_view> resources);

} // namespace gs
