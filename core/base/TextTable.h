#pragma once

#include <string>
#include <vector>

namespace gs {

/// Rows of cells, the first being the headings.
using TextRows = std::vector<std::vector<std::string>>;

/// Columns three spaces apart, as `oc get` prints them. Line breaks in a cell become spaces.
std::string alignedTable(const TextRows& rows);
/// A GitHub-flavoured table in which every cell stays plain text.
std::string markdownTable(const TextRows& rows);
/// One line of text with all that Markdown could act on escaped.
std::string markdownEscaped(std::string_view text);

} // namespace gs
