#pragma once

#include "core/load/CaseLoader.h"

namespace gs {

/// How a saved case refers to one of its inputs.
struct SavedInput {
    enum class Source : std::uint8_t {
        Disk,
        Carried, ///< A paste or standard input, whose text the case file holds.
        Sample,
    };

    Source source = Source::Disk;
    std::string name;
    /// For Disk. Absolute here, and relative in the file. Empty for standard input that was too large to carry.
    std::string path;
    std::string fingerprint; ///< For Disk; empty if it is not known.
    std::vector<NamedContent> files; ///< For Carried.
};

enum class InputState : std::uint8_t { Intact, Missing, Changed };

/// Tells a file or folder from others by its content, without reading all of it. Names of the input itself, file times
/// and case files within a folder play no part, so a copy has the same fingerprint. Empty if there is nothing at
/// `path`.
std::string fingerprintOf(const std::string& path, const Job& job = {});

std::vector<SavedInput> savedInputsOf(const Snapshot& snapshot, const Job& job = {});

/// Looks for an input at its path, and then beside the case file. Sets the path to where it was found.
InputState findInput(SavedInput& input, const std::string& caseFile, const Job& job = {});

Result<> addSavedInputs(CaseLoader& loader, const std::vector<SavedInput>& inputs, const Job& job = {});

} // namespace gs
