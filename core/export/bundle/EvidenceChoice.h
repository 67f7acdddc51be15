#pragma once

#include "core/base/Job.h"
#include "core/casefile/CaseNotes.h"
#include "core/export/bundle/Agreement.h"
#include "core/export/bundle/EvidencePlan.h"

namespace gs {

enum class Breadth : std::uint8_t {
    Cited, ///< The objects and lines that the findings and pins name.
    Context, ///< Also the lines around them, their events, their pods' logs and their earlier versions.
    Surroundings, ///< Also as much else as a page of the window needs to look the part.
};

/// What to export, and how much around it.
struct EvidenceWish {
    Findings findings;
    std::vector<Pin> pins;
    Breadth breadth = Breadth::Context;
    std::uint64_t mostBytes = 0; ///< Of whole files that may be added, before compression.
};

/// Just what `wish` names, at its breadth.
EvidencePlan namedEvidence(const Snapshot& snapshot, const EvidenceWish& wish);

/// That, and as little more as it takes for the excerpt to give the same findings. Rules may read anything, even that
/// a list is empty, so this is found by trial. If nothing within `mostBytes` will do, it is the named evidence alone.
/// Either is then pruned().
EvidencePlan sufficientEvidence(const Snapshot& snapshot, const EvidenceWish& wish, const Job& job);

} // namespace gs
