#include "core/base/Message.h"

#include "core/base/AdvisedCommand.h"
#include "core/base/Text.h"
#include "core/base/Unnamed.h"

#include <QCoreApplication>

#include <algorithm>
#include <climits>

namespace gs {

namespace {

/// Whether the argument after `lead` stands apart, as a quoted message does. Only such a one keeps its line breaks,
/// so a name within a sentence cannot start a line of its own.
bool introducesPassage(std::string_view lead)
{
    const std::size_t last = lead.find_last_not_of(' ');
    return last == lead.npos || contains(":.\n", lead.substr(last, 1));
}

} // namespace

Message Message::tr(const char* pattern, const char* /*comment*/, std::int64_t count)
{
    Message message;
    message.m_pattern = pattern;
    message.m_count = count;
    return message;
}

Message Message::verbatim(std::string_view text)
{
    Message message;
    if (!text.empty()) {
        message.m_pattern = "%1";
        message.m_arguments.emplace_back(std::string(text));
    }
    return message;
}

Message Message::joined(const std::vector<Message>& parts, std::string_view separator)
{
    std::vector<Message> sequence;
    for (const Message& part : parts) {
        if (part.empty())
            continue;
        if (!sequence.empty())
            sequence.push_back(verbatim(separator));
        sequence.push_back(part);
    }
    Message message;
    if (!sequence.empty()) {
        message.m_pattern = "%1";
        message.m_arguments.emplace_back(std::move(sequence));
    }
    return message;
}

Message Message::with(Argument argument) &&
{
    m_arguments.push_back(std::move(argument));
    return std::move(*this);
}

Message Message::arg(std::string_view text) &&
{
    return std::move(*this).with(std::string(text));
}

Message Message::arg(Time time) &&
{
    return std::move(*this).with(time);
}

Message Message::arg(Duration duration) &&
{
    return std::move(*this).with(duration);
}

Message Message::arg(Message message) &&
{
    return std::move(*this).with(std::vector{std::move(message)});
}

std::string Message::english() const
{
    return wordedWithoutNames(render(Language::English));
}

QString Message::translated() const
{
    const std::string text = render(Language::User);
    if (!contains(text, "(unnamed"))
        return toQString(text);
    return toQString(text == render(Language::English)
                         ? english()
                         : replaced(text, "(unnamed", "(" + Message::tr("unnamed").render(Language::User)));
}

std::string Message::render(Language language) const
{
    // Local, so that it may read a message's count.
    struct Writer {
        Language language;
        std::string out;
        std::optional<std::string> command; ///< What follows `out`, while it is inside a command.

        std::string& target() { return command ? *command : out; }

        void toggleCommand()
        {
            if (command)
                out += *std::exchange(command, std::nullopt);
            else
                command.emplace();
        }

        void write(const Message& message)
        {
            std::string_view source = message.m_pattern;
            const bool isCommand = consumePrefix(source, {&commandMark, 1});
            const bool wasInCommand = command.has_value();
            const int count = int(std::min<std::int64_t>(message.m_count, INT_MAX));
            const std::string pattern = language == Language::English || isCommand || wasInCommand
                ? std::string(source)
                : QCoreApplication::translate("gs::Message", source.data(), nullptr, count).toStdString();
            if (isCommand && !wasInCommand)
                toggleCommand();
            writePattern(pattern, message);
            if (command && !wasInCommand)
                toggleCommand();
        }

        void writePattern(std::string_view pattern, const Message& message)
        {
            const std::int64_t count = message.m_count;
            for (std::string_view rest = pattern; !rest.empty();) {
                const std::string_view forms = count >= 0 && rest[0] == '{' ? before(rest.substr(1), "}") : "";
                if (contains(forms, "|")) {
                    target() += count == 1 ? before(forms, "|") : after(forms, "|");
                    rest = after(rest, "}");
                } else if (count >= 0 && consumePrefix(rest, "%n")) {
                    target() += std::to_string(count);
                } else if (rest.size() > 1 && rest[0] == '%' && isDigit(rest[1])
                           && std::size_t(rest[1] - '1') < message.m_arguments.size()) {
                    writeArgument(message.m_arguments[std::size_t(rest[1] - '1')],
                                  introducesPassage({pattern.data(), rest.data()}));
                    rest.remove_prefix(2);
                } else if (consumePrefix(rest, "`")) {
                    target() += command ? "`" : "";
                    toggleCommand();
                    out += command ? "`" : "";
                } else {
                    target() += rest[0];
                    rest.remove_prefix(1);
                }
            }
        }

        void writeArgument(const Argument& argument, bool isPassage)
        {
            if (const auto* text = std::get_if<std::string>(&argument)) {
                if (text->empty())
                    wordUnknownNamespace(target());
                if (command && isUnnamed(baseName(*text)))
                    *command += "NAME";
                else if (command)
                    appendToCommand(*command, *text);
                else
                    out += isPassage ? *text : replaced(*text, "\n", "\\n");
            } else if (const auto* number = std::get_if<std::int64_t>(&argument)) {
                target() += std::to_string(*number);
            } else if (const auto* time = std::get_if<Time>(&argument)) {
                target() += formatDateTime(*time) + " UTC";
            } else if (const auto* duration = std::get_if<Duration>(&argument)) {
                target() += formatDuration(*duration);
            } else {
                for (const Message& part : std::get<std::vector<Message>>(argument))
                    write(part);
            }
        }
    };
    Writer writer{language, {}, {}};
    writer.write(*this);
    return std::move(writer.out);
}

} // namespace gs
