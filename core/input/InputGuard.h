#pragma once

#include "core/base/Result.h"

namespace gs {

/// Fails if there is a file at `output` that is read as part of `input`, under whatever name: the input itself, another
/// piece of its split archive, or a file in its folder. "-" is standard input.
[[nodiscard]] Result<> checkIsNoPartOf(const std::string& input, const std::string& output);

} // namespace gs
