#pragma once

#include "core/analysis/statements/Sayings.h"

namespace gs {

/// Reads the few lines that the scan kept of each signature and speaker.
std::vector<Saying> logSayings(const Cluster& cluster, const std::vector<Log>& logs, const Knowledge& knowledge);
/// A cluster's logs with the matches of other signatures.
std::vector<Log> scannedAnew(const Cluster& cluster, const Knowledge& knowledge, const Job& job);

/// A line of a journal is about the pod that it names, or else about its node.
void findObjectOfLine(const Cluster& cluster, Statement& line);

} // namespace gs
