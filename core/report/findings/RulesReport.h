#pragma once

#include <string>

namespace gs {

/// The results of `rules`: every rule with what it needs, and the known bugs.
std::string rulesText();
std::string rulesJson();

} // namespace gs
