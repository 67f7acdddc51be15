#pragma once

#include "core/base/Message.h"

// Commands that people are told to paste into a shell. Whoever creates a pod chooses the text that goes into them, so
// Message does the quoting: between backquotes, each text argument is one word, or a part of one, and never syntax.
//
//     Message::tr("Ask for `oc describe node %1`.").arg(name)
//     Message::tr("Ask for `oc get pods%1`.").arg(advisedCommand(" -n %1").arg(ns))
namespace gs {

/// Text of the program's own, which nothing read at run time can become.
struct CommandPattern {
    consteval CommandPattern(const char* literal)
        : text(literal)
    {
    }
    consteval CommandPattern(std::string_view constant)
        : text(constant)
    {
    }
    std::string_view text;
};

/// A command, or some of its words, without backquotes and never translated. It can stand alone or be an argument.
Message advisedCommand(CommandPattern pattern);
/// Several words as one argument.
Message commandWords(const std::vector<std::string>& words);

/// What the pattern of an advisedCommand() starts with.
constexpr char commandMark = '\x02';

/// Appends a text argument to the command written so far.
void appendToCommand(std::string& command, std::string_view value);

} // namespace gs
