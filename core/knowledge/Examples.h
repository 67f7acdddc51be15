#pragma once

#include "core/knowledge/Knowledge.h"

namespace gs {

/// Whether a signature fires on a text whose lines are statements, among all that `knowledge` holds.
bool firesOn(const Knowledge& knowledge, const Signature& signature, std::string_view text);

/// What does not hold of a signature's own examples, each as "pack:line: what is wrong".
std::vector<Message> failedExamples(const Knowledge& knowledge, const Signature& signature);

} // namespace gs
