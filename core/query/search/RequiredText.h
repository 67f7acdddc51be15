#pragma once

#include <string>
#include <string_view>

namespace gs {

struct RequiredText {
    std::string text; ///< ASCII. Empty if none is known.
    bool ignoreCase = false;
};

/// The longest run of characters that every match of a valid regular expression holds. It gives up on any syntax that
/// it does not know.
RequiredText requiredTextOf(std::string_view expression, bool ignoreCase);

} // namespace gs
