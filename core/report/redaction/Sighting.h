#pragma once

#include "core/report/redaction/AliasMap.h"
#include "core/report/redaction/ValueText.h"

// The finders judge text by its form alone. They expect it to have been through withBlankedEscapes().
namespace gs {

/// A part of a text that must not leave the machine.
struct Sighting {
    std::string_view text;
    Sensitive kind;
    /// It stands where the harmless name of an object could stand too, as after "secret=".
    bool mayBeName = false;
    /// It is one line of a longer value, and means nothing by itself.
    bool isFragment = false;
};

using Sightings = std::vector<Sighting>;

void findCredentials(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);
/// A host is given by its whole name, whether or not it is public.
void findIdentities(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);

} // namespace gs
