#include "core/base/AdvisedCommand.h"

#include "core/base/Pattern.h"
#include "core/base/ShellWords.h"
#include "core/base/Text.h"

namespace gs {

namespace {

/// Stands for a value that no quoting makes safe. No name that a cluster accepts is one.
constexpr std::string_view unusable = "INVALID";

bool endsInsideQuotes(std::string_view command)
{
    char open = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (c == '\\' && open != '\'')
            ++at;
        else if (c == open)
            open = 0;
        else if (!open && (c == '\'' || c == '"'))
            open = c;
    }
    return open != 0;
}

/// Whether what comes next is read once more after the user's shell: as JSON, a script, or by a remote shell.
bool isReadTwice(std::string_view command)
{
    static const Pattern runsText(R"((?:^|[\s|;&(])(?:ssh|watch|eval|xargs|-[a-z]*c(?<=sh -c|sh -[a-z]c))\s)");
    return endsInsideQuotes(command) || runsText.matches(command);
}

} // namespace

Message advisedCommand(CommandPattern pattern)
{
    return Message::tr(concat(commandMark, pattern.text).c_str());
}

Message commandWords(const std::vector<std::string>& words)
{
    std::vector<Message> parts;
    for (const std::string& word : words)
        parts.push_back((parts.empty() ? advisedCommand("%1") : advisedCommand(" %1")).arg(word));
    return Message::joined(parts, "");
}

void appendToCommand(std::string& command, std::string_view value)
{
    const bool startsWord = command.empty() || command.back() == ' ';
    if (value.empty() && !startsWord)
        return;
    const std::string word = shellQuoted(value);
    // As an option, a name could send the user's token to another server.
    const bool isOption = startsWord && value.starts_with('-');
    command += isOption || (word != value && isReadTwice(command)) ? unusable : word;
}

} // namespace gs
