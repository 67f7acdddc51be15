#pragma once

#include "core/sample/GatherBuilder.h"

#include <chrono>

namespace gs::sample {

/// An extension that has 2.4.0 installed and is rolling out 2.5.0. As it stands, it is the sample's stuck one.
struct ExtensionRollout {
    std::string wanted = "2.5.1";
    Duration age = std::chrono::minutes(95); ///< Of the second revision and its pod.
    std::string podReason = "ImagePullBackOff"; ///< Empty for a gather without the extension's namespace.
    std::string revisionKind = "ClusterExtensionRevision";
    std::string progressingReason = "RollingOut";
    std::string progressingMessage = "Revision 2.5.0 is rolling out.";
    bool withCatalog = true;

    void addTo(GatherBuilder& gather) const;
};

} // namespace gs::sample
