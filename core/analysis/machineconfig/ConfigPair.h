#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// Two MachineConfigs. `before` may be null.
struct ConfigPair {
    const Object* before = nullptr;
    const Object* after = nullptr;

    bool operator==(const ConfigPair&) const = default;
};

/// The configs worth comparing for an object: those that a node or pool is going from and to, or a rendered config
/// and the one that its pool had before. Nothing for other kinds, or if the config was not collected.
std::optional<ConfigPair> configPairOf(const Cluster& cluster, const Object& object);

} // namespace gs
