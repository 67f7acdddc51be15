#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// Which files were collected together, when, and from which cluster.
struct CaptureLayout {
    std::deque<Capture> captures;
    std::vector<std::size_t> firstCapture; ///< For each file; the captures of its other parts follow.
    std::vector<std::string> clusterIds; ///< One for each cluster; empty where it is not known.
};

CaptureLayout layOutCaptures(const std::vector<Input>& inputs,
                             const std::vector<std::shared_ptr<const FileIndex>>& files);

} // namespace gs
