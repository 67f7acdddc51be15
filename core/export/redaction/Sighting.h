#pragma once

#include "core/export/redaction/AliasMap.h"
#include "core/export/redaction/ValueText.h"

// The finders judge text by its form alone. They expect it to have been through withBlankedEscapes().
namespace gs {

/// A part of a text that must not leave the machine.
struct Sighting {
    std::string_view text;
    Sensitive kind;
    /// It stands where the harmless name of an object could stand too, as after "secret=".
    bool mayBeName = false;
    /// It is one line or word of a longer value, and means nothing by itself.
    bool isFragment = false;
    /// A program tried to reach it, so it is a host even if it looks like a word.
    bool isDialled = false;
};

using Sightings = std::vector<Sighting>;

void findCredentials(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);
/// A host is given by its whole name, whether or not it is public.
void findIdentities(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);
/// Two parts of findIdentities().
void findIdentitiesByForm(std::string_view text, Sightings& found);
void findIdentitiesInTables(std::string_view text, Sightings& found);

} // namespace gs
