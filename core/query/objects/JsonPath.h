#pragma once

#include "core/base/Result.h"
#include "core/document/Document.h"

#include <functional>

namespace gs {

/// An expression in the JSONPath dialect of `oc`, such as `.status.conditions[?(@.type=="Ready")].status`.
class JsonPath {
public:
    using Values = std::vector<Value>;
    using Step = std::function<Values(const Values&)>;

    /// The braces around it and its first dot may be left out.
    static Result<JsonPath> parse(std::string_view text);

    /// What is not there is not an error, and gives nothing.
    Values find(Value root) const;

private:
    std::vector<Step> m_steps;
};

/// The argument of `-o jsonpath=`: text with expressions, string literals and `range` ... `end` in braces.
class JsonPathTemplate {
public:
    static Result<JsonPathTemplate> parse(std::string_view text);

    std::string apply(Value root) const;

private:
    struct Piece {
        std::string text;
        std::optional<JsonPath> path;
        bool repeats = false; ///< A range, which prints `body` for each value.
        std::vector<Piece> body;
    };

    static Result<std::vector<Piece>> takePieces(std::string_view& text, std::size_t depth);
    static void print(const std::vector<Piece>& pieces, Value current, std::string& out);

    std::vector<Piece> m_pieces;
};

/// A value as JSONPath prints it: a scalar's text, or compact JSON.
std::string jsonPathText(Value value);

/// Splits at each `separator` that is outside quotes and brackets.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator);

} // namespace gs
