#pragma once

#include "core/document/Document.h"

namespace gs::paste {

/// A table says how old something is, but not when the table was made. So the SINCE or AGE of a row is no time, and is
/// kept as printed, under this key, in the condition or the metadata that it is about.
constexpr std::string_view ageKey = "age";

/// The age that a paste gives for a condition or an object's metadata.
std::optional<Duration> statedAge(Value holder);
/// False where no age is given.
bool isStatedYounger(Value holder, Duration limit);

} // namespace gs::paste
