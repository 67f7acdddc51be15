#pragma once

#include "core/model/Snapshot.h"

#include <set>

// What an exported file can do without. The less leaves, the less redaction has to be right about.
namespace gs {

class EvidencePlan;

/// Text that customers fill freely and that diagnosis seldom reads.
enum class FreeText : std::uint8_t { Environment, Arguments, Annotations, ConfigData, Prose };

struct Omission {
    std::uint64_t begin;
    std::uint64_t end;
    std::string_view standIn; ///< Keeps the file valid.
    FreeText kind;
    /// It is in an object that a finding names, or is the prose that introduces a program's output.
    bool isNearEvidence;
};

/// By file, each in order.
using Omissions = std::map<FileId, std::vector<Omission>>;

/// The free text within `plan` that overlaps none of `cited`.
Omissions uncitedFreeText(const EvidencePlan& plan, const std::vector<SourceRef>& cited,
                          const std::set<ObjectRef>& named);

} // namespace gs
