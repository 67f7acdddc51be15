#pragma once

#include "core/knowledge/Expression.h"

namespace gs {

/// A text of a signature. `{name}` stands for what a group took, and `{name|words}` has words for when it took nothing.
/// Any other brace is text, so a command can hold JSON or a JSONPath.
class Template {
public:
    struct Slot {
        std::string name;
        std::optional<std::string> fallback;
        bool inCommand = false; ///< It stands between backquotes, so its value is quoted for a shell.
    };

    Template() = default;
    static Result<Template> of(std::string_view text);

    bool empty() const { return m_text.empty(); }
    const std::string& text() const { return m_text; }
    /// With `%1` and so on for the slots. Translations are looked up by this.
    const std::string& pattern() const { return m_pattern; }
    const std::vector<Slot>& slotsUsed() const { return m_slots; }

    Message filled(const Captures& captures) const;
    /// Empty if a slot has neither a value nor a fallback.
    std::optional<std::string> filledWhole(const Captures& captures) const;

private:
    std::string m_text;
    std::string m_pattern;
    std::vector<Slot> m_slots;
};

} // namespace gs
