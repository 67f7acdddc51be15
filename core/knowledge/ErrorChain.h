#pragma once

#include "core/knowledge/Expression.h"

// Go wraps errors as "attempt: attempt: failure". Read apart, a few dozen parts explain messages that nobody has
// listed.
namespace gs {

/// A class of attempt, target or failure, from resources/error-parts.yaml.
struct ErrorPart {
    std::string id;
    std::vector<Expression> patterns;
    /// For an attempt that holds other errors, such as the list of mirrors: where it ends.
    std::optional<Expression> until;
};

struct ErrorParts {
    std::vector<ErrorPart> attempts;
    /// These match the start of an attempt's address, and take it as `host` and `port`.
    std::vector<Expression> addresses;
    /// These are tried in order on "host:port".
    std::vector<ErrorPart> targets;
    std::vector<ErrorPart> failures;
};

/// One error of a message. The views point into the ErrorParts.
struct ErrorReading {
    std::vector<std::string_view> attempts; ///< The innermost first.
    std::string_view target; ///< Empty if there is no address, or it is of no known class.
    std::string_view failure;
    std::size_t begin = 0; ///< Of the failure's words.
    std::size_t end = 0;
    Captures captures; ///< `host`, `port` and `address` where they are known, and what the parts' groups took.
};

/// Every error in a message, the innermost first. `failures` are the indexes of those that may be in it.
std::vector<ErrorReading> readErrorChain(const ErrorParts& parts, std::string_view wording,
                                         const std::vector<std::size_t>& failures);

} // namespace gs
