#pragma once

#include "core/parse/Format.h"

namespace gs {

constexpr std::string_view clusterInfoFormat = "cluster-info dump";

/// `kubectl cluster-info dump`: the single stream of lists and logs, and a pod's `logs.txt` in the folder form.
std::vector<Format> clusterInfoFormats();

} // namespace gs
