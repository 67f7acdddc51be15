#pragma once

#include <array>
#include <string>
#include <vector>

namespace gs {

/// The parts of a bug draft that the engineer can word. One that is empty is suggested from the findings.
struct DraftWords {
    std::string summary;
    std::string component;
    std::string description;
    std::string steps; ///< One to a line.

    bool operator==(const DraftWords&) const = default;
};

inline constexpr std::array draftParts{&DraftWords::summary, &DraftWords::component, &DraftWords::description,
                                       &DraftWords::steps};

/// What holds for every export of a case.
struct ExportNotes {
    std::vector<std::string> hidden;
    std::vector<std::string> kept;
    DraftWords draft;

    bool operator==(const ExportNotes&) const = default;
};

} // namespace gs
