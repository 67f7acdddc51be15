#pragma once

#include "core/casefile/ExportNotes.h"
#include "core/model/Evidence.h"

#include <set>

namespace gs {

/// Bytes of an input, named so that they can be found again in another session, where file ids differ.
struct PinnedPlace {
    std::size_t input = 0; ///< An index into the case's inputs.
    std::string file;
    std::uint64_t offset = 0;
    std::uint32_t length = 0;
    std::string quote; ///< The start of the bytes. It shows whether they are still the same.

    bool operator==(const PinnedPlace&) const = default;
};

enum class PinKind : std::uint8_t { Lines, Object, Finding, TimeRange };

/// Something that the engineer wants to come back to. All of its text may be cluster text.
struct Pin {
    std::string title;
    std::string note;
    std::size_t cluster = 0; ///< In Snapshot::clusters().
    ObjectRef object;
    std::string finding; ///< Finding::key().
    std::vector<PinnedPlace> places;
    std::optional<TimeRange> time;

    PinKind kind() const;
    /// For lines, what the first of them says, without its time and level.
    std::string gist() const;
    bool operator==(const Pin&) const = default;
};

/// What the engineer has added to a case.
struct CaseNotes {
    std::string text;
    std::vector<Pin> pins; ///< In the order in which they were made.
    std::set<std::string> dismissed; ///< Finding::key().
    ExportNotes exports;

    bool empty() const { return *this == CaseNotes(); }
    bool operator==(const CaseNotes&) const = default;
};

Message pinKindInWords(PinKind kind);
std::vector<PinnedPlace> placesOf(const Snapshot& snapshot, const std::vector<Evidence>& evidence);
/// The places of a pin that the case still holds with the same text.
std::vector<Evidence> evidenceOf(const Snapshot& snapshot, const Pin& pin);

} // namespace gs
