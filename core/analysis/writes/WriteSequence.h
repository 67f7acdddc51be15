#pragma once

#include "core/analysis/writes/WriteSteps.h"

#include <functional>

namespace gs {

/// Gives the one lasting copy of a writer. It is called from several threads.
using WriterLookup = std::function<const Writer*(const Writer&)>;

/// Compares each step of an object with the one before, and puts the requests that stored nothing in between.
std::vector<Write> classifyWrites(const Snapshot& snapshot, const WriteSteps& steps, const WriterLookup& writerOf);

} // namespace gs
