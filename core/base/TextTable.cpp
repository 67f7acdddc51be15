#include "core/base/TextTable.h"

#include "core/base/Text.h"

namespace gs {

namespace {

std::size_t characters(std::string_view text)
{
    return std::size_t(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string oneLine(std::string_view text)
{
    std::string line(text);
    std::ranges::replace_if(line, isSpace, ' ');
    return line;
}

} // namespace

std::string alignedTable(const TextRows& rows)
{
    constexpr std::size_t gap = 3;
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], characters(row[i]));
    }
    std::string out;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i)
            line.append(oneLine(row[i])).append(widths[i] - characters(row[i]) + gap, ' ');
        line.erase(line.find_last_not_of(' ') + 1);
        out += line + '\n';
    }
    return out;
}

std::string markdownEscaped(std::string_view text)
{
    std::string out;
    for (const char c : oneLine(text)) {
        if (std::string_view("\\`*_[]<>|~&#!$").find(c) != std::string_view::npos)
            out += '\\';
        out += c;
    }
    return out;
}

std::string markdownTable(const TextRows& rows)
{
    std::string out;
    for (const auto& row : rows) {
        for (const std::string& cell : row)
            out += concat("| ", markdownEscaped(cell), " ");
        out += "|\n";
        if (&row == rows.data())
            out += replaced(std::string(row.size(), '-'), "-", "|---") + "|\n";
    }
    return out;
}

} // namespace gs
