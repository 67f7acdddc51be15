#pragma once

#include <cstdint>

namespace gs {

enum class Appearance : std::uint8_t { System, Light, Dark };

Appearance savedAppearance();
/// Applies it to the whole application, and remembers it.
void chooseAppearance(Appearance appearance);

} // namespace gs
