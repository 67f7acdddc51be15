#pragma once

#include <compare>
#include <cstdint>
#include <memory>

namespace gs {

class Knowledge;
using KnowledgePtr = std::shared_ptr<const Knowledge>;

/// One of the things that a signature listens for.
struct Cue {
    enum class Role : std::uint16_t { Main, With, Recovery };

    std::uint32_t signature = 0; ///< An index into Knowledge::signatures().
    Role role = Role::Main;
    std::uint16_t index = 0; ///< Which of the `with` patterns.

    auto operator<=>(const Cue&) const = default;
};

} // namespace gs
