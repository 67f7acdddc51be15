#pragma once

#include "core/model/Cluster.h"
#include "core/model/Condition.h"

namespace gs {

enum class RefusalKind : std::uint8_t {
    None,
    Download, ///< The release image could not be fetched.
    Signature,
    Target, ///< The release is not one that this cluster may move to.
    Upgradeable, ///< Something in the cluster says Upgradeable=False.
    Other,
};

/// Why the cluster-version operator does not accept the release that was asked for.
struct UpdateRefusal {
    RefusalKind kind = RefusalKind::None;
    Condition condition; ///< ReleaseAccepted; before that existed, Failing.
    std::string requested; ///< The version, or else the image.

    bool isOverUpgradeable() const { return kind == RefusalKind::Upgradeable; }
};

UpdateRefusal refusalOf(const Cluster& cluster);

} // namespace gs
