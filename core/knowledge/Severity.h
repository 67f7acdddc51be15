#pragma once

#include "core/base/Message.h"

namespace gs {

/// Error and Warning mean that someone should act. Info is for what is over, harmless, or not in anyone's way yet.
enum class Severity : std::uint8_t { Info, Warning, Error };

/// "error", "warning" or "info", as in JSON.
std::string_view severityId(Severity severity);
Message severityInWords(Severity severity);

} // namespace gs
