#pragma once

#include "core/model/Snapshot.h"
#include "core/report/findings/Story.h"

namespace gs {

enum class Verbosity : std::uint8_t { Brief, Full };

/// The result of `analyze`.
std::string findingsText(const Snapshot& snapshot, Verbosity verbosity);
/// One finding, fit for pasting into a support case.
std::string storyText(const Story& story, Verbosity verbosity = Verbosity::Full);
/// `text` folded between words to the width of a terminal. `lead` starts the first line, and the others are indented
/// as far.
std::string wrappedForTerminal(std::string_view lead, std::string_view text);

} // namespace gs
