#pragma once

#include "core/parse/Format.h"

namespace gs {

// Whether text starts as a client's own output of objects does, whatever the file is called.
bool startsAsJsonObjects(std::string_view text);
bool startsAsYamlObjects(std::string_view text);

} // namespace gs
