#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gs {

/// A piece of a document. Its text is plain, and stays so in every markup.
struct ProseBlock {
    /// Advice is a paragraph in which commands stand between backticks.
    enum class Role : std::uint8_t { Section, Heading, Paragraph, Advice, Caption, Bullets, Steps, Code };

    Role role;
    std::string text;
    std::string label; ///< Stands in bold before a paragraph or above a list.
    std::vector<std::string> items;
};

using Prose = std::vector<ProseBlock>;

enum class Markup : std::uint8_t { Markdown, Jira, Html };

std::string rendered(const Prose& blocks, Markup markup);

std::string htmlEscaped(std::string_view text);

} // namespace gs
