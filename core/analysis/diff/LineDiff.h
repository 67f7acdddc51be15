#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gs {

struct DiffLine {
    enum class Type : std::uint8_t { Same, Removed, Added };
    /// Bytes of `text`.
    struct Mark {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    Type type = Type::Same;
    std::string text;
    /// From 1, and 0 on the side that lacks the line.
    std::size_t beforeNumber = 0;
    std::size_t afterNumber = 0;
    /// The words that changed, if the line replaces a similar one.
    std::vector<Mark> marks;
    /// It is changed, or one of the three lines on either side of a change.
    bool nearChange = false;
};

struct DiffTitles {
    std::string before;
    std::string after;
};

/// Two texts, line by line. Within a change, the removed lines come first.
struct LineDiff {
    std::vector<DiffLine> lines;
    std::size_t removed = 0;
    std::size_t added = 0;

    bool same() const { return removed + added == 0; }
    /// As `diff -u` prints it; empty if the texts are the same.
    std::string unified(const DiffTitles& titles) const;
};

LineDiff diffLines(std::string_view before, std::string_view after);

} // namespace gs
