#pragma once

#include "core/base/Time.h"

#include <QString>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gs {

/// A sentence for the user, kept as its English pattern and typed arguments until it is shown.
///
///     Message::tr("Pod %1 has been pending for %2").arg(pod.name()).arg(age)
///     Message::tr("%n {copy is|copies are} stale", nullptr, count)
///
/// The pattern is the message's id and is what Qt Linguist extracts. `{one|many}` picks the English form for `%n`.
/// Arguments are put in once, so a `%1` in cluster text stays text.
class Message {
public:
    using Argument = std::variant<std::string, std::int64_t, Time, Duration, std::vector<Message>>;

    Message() = default;
    /// `count` is for `%n`; the second parameter is there because lupdate expects it.
    static Message tr(const char* pattern, const char* comment = nullptr, std::int64_t count = -1);
    /// Text that is never translated: a command, or words from the cluster.
    static Message verbatim(std::string_view text);
    /// Several messages as one, with `separator` between those that are not empty.
    static Message joined(const std::vector<Message>& parts, std::string_view separator = " ");

    Message arg(std::string_view text) &&;
    Message arg(Time time) &&;
    Message arg(Duration duration) &&;
    Message arg(Message message) &&;
    template <std::integral Number>
    Message arg(Number number) &&
    {
        return std::move(*this).with(std::int64_t(number));
    }

    bool empty() const { return m_pattern.empty(); }
    /// For JSON, bug drafts and the command line.
    std::string english() const;
    /// For the window, in the user's language.
    QString translated() const;

    const std::string& pattern() const { return m_pattern; }
    const std::vector<Argument>& arguments() const { return m_arguments; }

private:
    enum class Language { English, User };

    Message with(Argument argument) &&;
    std::string render(Language language) const;

    std::string m_pattern;
    std::int64_t m_count = -1;
    std::vector<Argument> m_arguments;
};

} // namespace gs
