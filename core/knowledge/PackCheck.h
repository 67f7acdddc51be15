#pragma once

#include "core/knowledge/Knowledge.h"

namespace gs {

/// What the author of a pack should know of the users' signatures in a Knowledge. Each starts with "pack:line: ".
struct PackCheck {
    std::size_t signatures = 0;
    std::size_t examples = 0;
    std::vector<Message> errors;
    std::vector<Message> warnings;

    static PackCheck of(const Knowledge& knowledge);
};

/// A notice for each of the users' signatures whose patterns have run out of steps so far.
std::vector<Message> slowSignatures(const Knowledge& knowledge);

} // namespace gs
