#pragma once

#include "core/export/redaction/AliasMap.h"
#include "core/export/redaction/ValueText.h"

// The finders judge text by its form alone. They expect it to be Unfolded.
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
    /// It is no secret, but it names hosts.
    bool isCertificate = false;
};

using Sightings = std::vector<Sighting>;

/// What the name of a key, variable or flag says about its value.
enum class Secrecy : std::uint8_t { None, SecretOrItsName, Password };

Secrecy secrecyOf(std::string_view name);
/// A constant, a reference to a value that is kept elsewhere, or what is left of one that was removed.
bool holdsNoCredential(std::string_view value);

void findCredentials(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);
/// A host is given by its whole name, whether or not it is public.
void findIdentities(std::string_view text, const std::vector<KeyText>& keys, Sightings& found);
/// Two parts of findIdentities().
void findIdentitiesByForm(std::string_view text, Sightings& found);
void findIdentitiesInTables(std::string_view text, Sightings& found);

} // namespace gs
