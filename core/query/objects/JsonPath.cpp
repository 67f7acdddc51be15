#include "core/query/objects/JsonPath.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/DocumentText.h"

namespace gs {

namespace {

using Values = JsonPath::Values;
using Step = JsonPath::Step;
constexpr auto none = std::string_view::npos;

/// The first of the characters `wanted` that is outside quotes and brackets.
std::size_t findOutsideBrackets(std::string_view text, std::string_view wanted)
{
    char quote = 0;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\\')
            ++i;
        else if (quote)
            quote = c == quote ? '\0' : quote;
        else if (depth == 0 && wanted.find(c) != none)
            return i;
        else if (c == '"' || c == '\'')
            quote = c;
        else
            depth += int(c == '[' || c == '(') - int(c == ']' || c == ')');
    }
    return none;
}

std::optional<std::string_view> withoutQuotes(std::string_view text)
{
    if (text.size() < 2 || (text[0] != '\'' && text[0] != '"') || text.back() != text[0])
        return std::nullopt;
    return text.substr(1, text.size() - 2);
}

/// A step that looks at each value by itself.
Step forEach(std::function<void(Value, Values&)> add)
{
    return [add = std::move(add)](const Values& from) {
        Values found;
        for (const Value value : from)
            add(value, found);
        return found;
    };
}

Step member(std::string_view name)
{
    if (name == "*")
        return forEach([](Value value, Values& found) { found.insert(found.end(), value.begin(), value.end()); });
    // In ['metadata.name'] the dot divides, unless it is escaped or a key has it.
    return forEach([key = replaced(name, "\\", "")](Value value, Values& found) {
        const Value child = value[key].type() == ValueType::Missing ? value.at(key) : value[key];
        if (child.type() != ValueType::Missing)
            found.push_back(child);
    });
}

void addWithDescendants(Value value, Values& found)
{
    found.push_back(value);
    for (const Value child : value)
        addWithDescendants(child, found);
}

Result<Step> slice(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, ":");
    std::array<std::optional<std::int64_t>, 3> bounds;
    bool valid = !text.empty() && parts.size() <= bounds.size();
    for (std::size_t i = 0; valid && i < parts.size(); ++i) {
        bounds[i] = parseInteger(trimmed(parts[i]));
        valid = bounds[i] || trimmed(parts[i]).empty();
    }
    if (!valid || bounds[2].value_or(1) < 1)
        return fail(Message::tr("[%1] is not an index, a slice, a quoted key or a filter").arg(text));
    return forEach([bounds, single = parts.size() == 1](Value list, Values& found) {
        const auto size = std::int64_t(list.isList() ? list.size() : 0);
        const auto fromStart = [size](std::int64_t index) { return index < 0 ? index + size : index; };
        const std::int64_t first = fromStart(bounds[0].value_or(0));
        const std::int64_t start = std::max<std::int64_t>(first, 0);
        std::int64_t index = 0;
        for (auto item = list.begin(); index < size; ++item, ++index) {
            if (single ? index == first
                       : index >= start && index < fromStart(bounds[1].value_or(size))
                        && (index - start) % bounds[2].value_or(1) == 0)
                found.push_back(*item);
        }
    });
}

/// One side of a comparison: a path from the entry being tested, or a literal.
using Operand = std::function<std::optional<std::string>(Value)>;

Result<Operand> operand(std::string_view text)
{
    if (text.empty())
        return fail(Message::tr("a filter lacks something to compare"));
    if (text[0] != '@' && text[0] != '.')
        return [literal = std::optional(std::string(withoutQuotes(text).value_or(text)))](Value) { return literal; };
    const auto path = JsonPath::parse(text);
    if (!path)
        return fail(path.error());
    return [path = *path](Value entry) {
        const Values found = path.find(entry);
        return found.empty() ? std::nullopt : std::optional(jsonPathText(found[0]));
    };
}

Result<Step> filter(std::string_view text)
{
    const std::string_view rest = text.substr(std::min(findOutsideBrackets(text, "=!<>"), text.size()));
    const std::string op(rest.substr(0, rest.find_first_not_of("=!<>")));
    if (!op.empty() && std::ranges::count(std::array{"==", "!=", "<", "<=", ">", ">="}, op) == 0)
        return fail(Message::tr("%1 is not one of ==, !=, <, <=, > and >=").arg(op));
    if (findOutsideBrackets(text, "&|") != none)
        return fail(Message::tr("a filter holds one comparison, without && or ||"));
    const std::string_view rightText = op.empty() ? "@" : trimmed(rest.substr(op.size()));
    const auto left = operand(trimmed(text.substr(0, text.size() - rest.size())));
    const auto right = operand(rightText);
    if (!left || !right)
        return fail(left ? right.error() : left.error());
    const auto holds = [left = *left, right = *right, op, asText = withoutQuotes(rightText).has_value()](Value entry) {
        const auto a = left(entry);
        const auto b = a && !op.empty() ? right(entry) : std::nullopt;
        if (!b)
            return a && op.empty();
        const auto x = asText ? std::nullopt : parseNumber(*a);
        const auto y = parseNumber(*b);
        const std::partial_ordering order = x && y ? *x <=> *y : *a <=> *b;
        return op == "!=" ? order != 0 : contains(op, order == 0 ? "=" : order < 0 ? "<" : ">");
    };
    return forEach(
        [holds](Value list, Values& found) { std::ranges::copy_if(list, std::back_inserter(found), holds); });
}

Result<Step> bracket(std::string_view text)
{
    if (std::string_view test = text; consumePrefix(test, "?(") && consumeSuffix(test, ")"))
        return filter(test);
    std::vector<Step> alternatives;
    for (const std::string_view untrimmed : splitOutsideBrackets(text, ',')) {
        const std::string_view part = trimmed(untrimmed);
        const auto key = part == "*" ? part : withoutQuotes(part);
        const Result<Step> step = key ? member(*key) : slice(part);
        if (!step)
            return step;
        alternatives.push_back(*step);
    }
    return [alternatives](const Values& from) {
        Values found;
        for (const Step& step : alternatives)
            std::ranges::copy(step(from), std::back_inserter(found));
        return found;
    };
}

} // namespace

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = findOutsideBrackets(text, {&separator, 1})) != none; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::string jsonPathText(Value value)
{
    return value.type() == ValueType::String ? value.string() : toJson(value, 0);
}

Result<JsonPath> JsonPath::parse(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('{') && text.ends_with('}'))
        text = trimmed(text.substr(1, text.size() - 2));
    if (!consumePrefix(text, "$"))
        consumePrefix(text, "@");
    if (std::size_t(std::ranges::count(text, '[')) > limits::documentDepth)
        return fail(Message::tr("it nests too deeply"));
    JsonPath path;
    while (!text.empty()) {
        if (consumePrefix(text, "..")) {
            path.m_steps.push_back(forEach(addWithDescendants));
        } else if (consumePrefix(text, "[")) {
            const std::size_t end = findOutsideBrackets(text, "]");
            if (end == none)
                return fail(Message::tr("a bracket or quote is not closed"));
            const auto step = bracket(trimmed(text.substr(0, end)));
            if (!step)
                return fail(step.error());
            path.m_steps.push_back(*step);
            text.remove_prefix(end + 1);
        } else if (!consumePrefix(text, ".")) {
            const std::string_view name = text.substr(0, findOutsideBrackets(text, ".["));
            if (name.find_first_of(" ](){}\"'") != none)
                return fail(Message::tr("\"%1\" is not the name of a field").arg(name));
            path.m_steps.push_back(member(name));
            text.remove_prefix(name.size());
        }
    }
    return path;
}

JsonPath::Values JsonPath::find(Value root) const
{
    Values values{root};
    for (const Step& step : m_steps)
        values = step(values);
    return values;
}

Result<JsonPathTemplate> JsonPathTemplate::parse(std::string_view text)
{
    return takePieces(text, 0).map([](std::vector<Piece> pieces) {
        JsonPathTemplate parsed;
        parsed.m_pieces = std::move(pieces);
        return parsed;
    });
}

Result<std::vector<JsonPathTemplate::Piece>> JsonPathTemplate::takePieces(std::string_view& text, std::size_t depth)
{
    if (depth > limits::documentDepth)
        return fail(Message::tr("it nests too deeply"));
    std::vector<Piece> pieces;
    while (!text.empty()) {
        if (!consumePrefix(text, "{")) {
            pieces.push_back({.text = std::string(before(text, "{"))});
            text.remove_prefix(pieces.back().text.size());
            continue;
        }
        const std::size_t end = findOutsideBrackets(text, "}");
        if (end == none)
            return fail(Message::tr("a brace, bracket or quote is not closed"));
        std::string_view action = trimmed(text.substr(0, end));
        text.remove_prefix(end + 1);
        if (action == "end" && depth == 0)
            return fail(Message::tr("{end} has no {range}"));
        if (action == "end")
            break;
        if (const auto literal = withoutQuotes(action)) {
            const std::string doubleQuoted
                = concat('"', action[0] == '"' ? std::string(*literal) : replaced(*literal, "\"", "\\\""), '"');
            std::string_view quoted = doubleQuoted;
            pieces.push_back({.text = takeQuoted(quoted).value_or(std::string(*literal))});
            continue;
        }
        const bool repeats = consumePrefix(action, "range ");
        auto path = JsonPath::parse(action);
        auto body = repeats ? takePieces(text, depth + 1) : std::vector<Piece>();
        if (!path || !body)
            return fail(path ? body.error() : path.error());
        pieces.push_back({"", std::move(*path), repeats, std::move(*body)});
    }
    return pieces;
}

void JsonPathTemplate::print(const std::vector<Piece>& pieces, Value current, std::string& out)
{
    for (const Piece& piece : pieces) {
        out += piece.text;
        std::string_view gap;
        for (const Value value : piece.path ? piece.path->find(current) : Values()) {
            if (piece.repeats)
                print(piece.body, value, out);
            else
                out += concat(std::exchange(gap, " "), jsonPathText(value));
        }
    }
}

std::string JsonPathTemplate::apply(Value root) const
{
    std::string out;
    print(m_pieces, root, out);
    return out;
}

} // namespace gs
