#pragma once

#include "app/cli/Command.h"

namespace gs {

/// Call first. Makes a write to a closed standard stream, or past the file size limit, an error like any other.
void prepareStandardStreams();

/// After a failure nothing more is written, so the output has no hole.
void writeToStandardOutput(std::string_view text);

/// Call last. If output was lost, says why and returns Failed in place of `status`. A reader that has closed its pipe,
/// as `head` does, has lost nothing.
ExitStatus settleStandardOutput(ExitStatus status);

} // namespace gs
