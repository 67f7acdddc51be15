#pragma once

#include <string>
#include <string_view>

// A pasted fragment shows an object without its name. It gets a stand-in that no real object can have.
namespace gs {

/// "(unnamed)" for the first of a kind, then "(unnamed 2)".
std::string unnamed(std::size_t number = 1);
bool isUnnamed(std::string_view name);
/// Words an English sentence around its stand-ins: "Pod (unnamed) fails" is "A Pod fails".
std::string wordedWithoutNames(std::string sentence);
/// Ends a sentence so far, after which a namespace was to be named that a paste does not give.
void wordUnknownNamespace(std::string& start);

} // namespace gs
