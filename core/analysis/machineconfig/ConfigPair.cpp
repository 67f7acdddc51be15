#include "core/analysis/machineconfig/ConfigPair.h"

#include "core/model/Kinds.h"

namespace gs {

namespace {

/// "rendered-worker" for "rendered-worker-5f1c"; empty for a config that is not rendered.
std::string_view seriesOf(std::string_view name)
{
    return name.starts_with("rendered-") ? name.substr(0, name.rfind('-')) : std::string_view();
}

const Object* renderedBefore(const Cluster& cluster, const Object& config)
{
    const std::string_view series = seriesOf(config.name());
    Objects earlier = cluster.allEverSeen(kinds::MachineConfig);
    std::erase_if(earlier, [&](const Object* other) {
        return series.empty() || seriesOf(other->name()) != series || other->created() >= config.created();
    });
    return earlier.empty() ? nullptr : std::ranges::max(earlier, {}, &Object::created);
}

} // namespace

std::optional<ConfigPair> configPairOf(const Cluster& cluster, const Object& object)
{
    const auto named
        = [&](std::string_view name) { return cluster.findEverSeen(ObjectRef::of(kinds::MachineConfig, "", name)); };
    ConfigPair pair;
    if (object.ref().is(kinds::MachineConfig))
        pair = {renderedBefore(cluster, object), &object};
    else if (object.ref().is(kinds::MachineConfigPool))
        pair = {named(object.status().at("configuration.name").text()),
                named(object.spec().at("configuration.name").text())};
    else if (object.ref().is(kinds::Node))
        pair = {named(object.annotation("machineconfiguration.openshift.io/currentConfig")),
                named(object.annotation("machineconfiguration.openshift.io/desiredConfig"))};
    if (pair.before == pair.after)
        pair.before = nullptr;
    return pair.after ? std::optional(pair) : std::nullopt;
}

} // namespace gs
