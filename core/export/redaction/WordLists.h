#pragma once

#include <string_view>

namespace gs {

/// The lists of resources/vocabulary and the build machine's English dictionary, each with spaces between its entries.
struct WordLists {
    std::string_view words;
    std::string_view products;
    std::string_view domains;
    std::string_view dictionary;
};

WordLists wordLists();

} // namespace gs
