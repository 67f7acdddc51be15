#include "core/base/Message.h"

#include "core/base/Text.h"

#include <QCoreApplication>

#include <algorithm>
#include <climits>

namespace gs {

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
    return render(Language::English);
}

QString Message::translated() const
{
    return toQString(render(Language::User));
}

std::string Message::render(Language language) const
{
    const auto words = [language](const Argument& argument) {
        if (const auto* text = std::get_if<std::string>(&argument))
            return *text;
        if (const auto* number = std::get_if<std::int64_t>(&argument))
            return std::to_string(*number);
        if (const auto* time = std::get_if<Time>(&argument))
            return formatDateTime(*time) + " UTC";
        if (const auto* duration = std::get_if<Duration>(&argument))
            return formatDuration(*duration);
        std::string text;
        for (const Message& part : std::get<std::vector<Message>>(argument))
            text += part.render(language);
        return text;
    };

    const int count = int(std::min<std::int64_t>(m_count, INT_MAX));
    const std::string pattern = language == Language::English
        ? m_pattern
        : QCoreApplication::translate("gs::Message", m_pattern.c_str(), nullptr, count).toStdString();
    std::string out;
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::string_view forms = m_count >= 0 && rest[0] == '{' ? before(rest.substr(1), "}") : "";
        if (contains(forms, "|")) {
            out += m_count == 1 ? before(forms, "|") : after(forms, "|");
            rest = after(rest, "}");
        } else if (m_count >= 0 && consumePrefix(rest, "%n")) {
            out += std::to_string(m_count);
        } else if (rest.size() > 1 && rest[0] == '%' && isDigit(rest[1])
                   && std::size_t(rest[1] - '1') < m_arguments.size()) {
            out += words(m_arguments[std::size_t(rest[1] - '1')]);
            rest.remove_prefix(2);
        } else {
            out += rest[0];
            rest.remove_prefix(1);
        }
    }
    return out;
}

} // namespace gs
