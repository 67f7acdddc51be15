#pragma once

#include "core/input/text/Rewrite.h"

// The steps that undo what saving did to a text, in the order in which they run. Each is given some whole lines.
namespace gs::text {

/// What the start of a file, and where it lies, say of all of it.
struct Traits {
    /// A person has saved it. The files of a gather were written by a tool, and need the first step only.
    bool handled = false;
    /// It is YAML or JSON from its first line, so that an odd character is more likely content than damage.
    bool isData = false;
    bool hasOddSpaces = false; ///< Its spaces were made non-breaking.
    bool hasCrLines = false; ///< Its lines end in a carriage return alone.
};

/// Byte order marks, line ends, escape sequences, backspaces, and the first and last line of a typescript.
void undoTerminal(Rewrite& text, const Traits& traits);
/// The spaces, quotation marks and dashes of web pages and word processors.
void undoTypography(Rewrite& text, const Traits& traits);
/// Lines that were broken at a margin, between words or within them.
void undoWrapping(Rewrite& text, const Traits& traits);
/// What `oc logs --prefix`, stern, grep and `cat -n` put before each line.
void undoPrefixes(Rewrite& text, const Traits& traits);
/// Tabs that stand for the spaces of a layout. Those of logs stay.
void undoTabs(Rewrite& text, const Traits& traits);

/// An expression for how a program's log line starts.
constexpr std::string_view logLineStart
    = R"((?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|[IWEF]\d{4} \d\d:|time="|ts=\d|level=[a-z]|\{"|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:))";

} // namespace gs::text
