#include "core/analysis/relations/PodsByLabel.h"

#include "core/analysis/relations/Placement.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

PodsByLabel PodsByLabel::build(const Cluster& cluster)
{
    PodsByLabel index;
    for (const Object* pod : cluster.all(kinds::Pod)) {
        index.m_pods[{pod->ns(), "", ""}].push_back(pod);
        for (const Value label : pod->metadata()["labels"]) {
            if (!label.key().empty())
                index.m_pods[{pod->ns(), label.key(), label.text()}].push_back(pod);
        }
    }
    return index;
}

const Objects& PodsByLabel::candidates(std::string_view ns, Value labels) const
{
    static const Objects none;
    const auto having = [&](std::string_view key, std::string_view value) {
        const auto found = m_pods.find({ns, key, value});
        return found == m_pods.end() ? &none : &found->second;
    };
    const Objects* fewest = having("", "");
    for (const Value label : labels) {
        if (const Objects* pods = having(label.key(), label.text()); pods->size() < fewest->size())
            fewest = pods;
    }
    return *fewest;
}

Objects PodsByLabel::with(std::string_view ns, Value labels) const
{
    Objects pods;
    std::ranges::copy_if(candidates(ns, labels), std::back_inserter(pods),
                         [&](const Object* pod) { return hasAllLabels(pod->metadata()["labels"], labels); });
    return pods;
}

Objects PodsByLabel::pickedBy(std::string_view ns, Value selector) const
{
    Objects pods;
    if (selector.isMap()) {
        std::ranges::copy_if(candidates(ns, selector["matchLabels"]), std::back_inserter(pods),
                             [&](const Object* pod) { return selectorPicks(selector, pod->metadata()["labels"]); });
    }
    return pods;
}

} // namespace gs
