// JSON and YAML in a paste: whole, partial, elided or cut short.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

namespace {

constexpr std::string_view elision
    = R"((?:\.{3,}|…|\[\.\.\.\]|\(\.\.\.\)|<\.\.\.>|(?i:[<\[(-]+ ?snip(?:ped)? ?[>\])-]+)))";

SourceRef placeAt(std::size_t begin, std::size_t size)
{
    return sourceRange(FileId(0), begin, begin + size);
}

bool isCondition(const Field& value)
{
    const std::string_view status = value.textAt("status");
    return (value.find("type") && (status == "True" || status == "False" || status == "Unknown"));
}

/// A condition, or what is left of one where the paste was cut.
bool isOfCondition(const Field& value)
{
    return isCondition(value)
        || (value.find("message") && !value.find("conditions") && !value.find("involvedObject")
            && (value.find("lastTransitionTime") || value.find("reason")));
}

bool isContainerStatus(const Field& value)
{
    return std::ranges::any_of(std::array{"state.waiting", "state.terminated", "state.running", "lastState.terminated"},
                               [&](std::string_view path) { return value.find(path) != nullptr; });
}

Field wrapped(Field value, std::string_view path, bool asItem)
{
    Field object;
    Field& place = asItem ? object.append(path, value.span) : object.make(path, value.span);
    value.key = place.key;
    place = std::move(value);
    return object;
}

/// Blanks out elision marks, keeping every byte in its place, and says whether there were any.
bool blank(std::string& text, const Pattern& marks)
{
    const std::vector<Pattern::Match> found = marks.findAll(text);
    for (const Pattern::Match& match : found)
        std::fill_n(text.begin() + (match[0].data() - text.data()), match[0].size(), ' ');
    return !found.empty();
}

/// The JSON value that starts `text`. One that is cut short is taken up to its last whole member, and closed.
std::string takeJsonValue(std::string_view text, std::size_t& length, std::string closers)
{
    static const Pattern token(
        concat(R"(\G\s*+(?:"(?:[^"\\\n]++|\\.)*+"|[-\d][\d.eE+-]*|true|false|null|[\[\]{}:,]|)", elision, ")"));
    bool isValue = false;
    std::string closersAtLastWhole;
    length = 0;
    for (std::size_t at = 0; const auto match = token.find(text, at);) {
        at += match->front().size();
        const std::string_view word = trimmed(match->front());
        if (word == "{" || word == "[")
            closers.insert(0, 1, word == "{" ? '}' : ']');
        else if (word == "}" || word == "]")
            closers.erase(0, 1);
        if (word == "}" || word == "]" || word == "," || (isValue && word.starts_with('"'))) {
            length = at;
            closersAtLastWhole = closers;
        }
        isValue = word == ":";
        if (closers.empty() || closers.size() > 100)
            break;
    }
    return std::string(text.substr(0, length)) + closersAtLastWhole;
}

/// Makes up for the brackets that were put around the `pasted` text, `added` of them before it.
void confine(Field& field, Span pasted, std::size_t added)
{
    for (std::size_t* at : {&field.span.begin, &field.span.end})
        *at = std::clamp(*at, pasted.begin + added, pasted.end + added) - added;
    for (Field& child : field.children)
        confine(child, pasted, added);
}

/// Whether the indentation of a YAML text survived: nothing that has members is empty, and no key comes twice.
bool isPlausible(const Field& value)
{
    std::set<std::string_view> keys;
    return std::ranges::all_of(value.children, [&](const Field& child) {
        const bool lostMembers = child.type == ValueType::Null && &child != &value.children.back()
            && (child.key == "metadata" || child.key == "status");
        const bool lostCondition = value.key == "conditions" && &child != &value.children.back() && !child.find("type")
            && !child.find("phase");
        return !lostMembers && !lostCondition && (value.type != ValueType::Map || keys.insert(child.key).second)
            && isPlausible(child);
    });
}

/// The lines from `begin` on that belong to a YAML block whose first line is indented by `indent`.
std::size_t endOfYamlBlock(const Region& region, std::size_t begin, std::size_t indent)
{
    static const Pattern member(concat(R"(^(?:- |[a-z][\w./-]*:(?: |$)|#|)", elision, R"(\s*$))"));
    static const Pattern finished(R"(^ *(?:- )?[\w./-]+: (?:"[^"]*"|[^\s'"|>]+) *$)");
    std::size_t end = region.lineEnd(begin);
    std::string_view previous;
    bool hasVersion = region.text.substr(begin + indent).starts_with("apiVersion:");
    std::size_t blockScalarDepth = std::string_view::npos;
    for (std::size_t at = end + 1, blanks = 0; at < region.text.size(); at = region.lineEnd(at) + 1) {
        const std::string_view line = region.text.substr(at, region.lineEnd(at) - at);
        const std::size_t depth = line.find_first_not_of(' ');
        if (depth == line.npos) {
            ++blanks;
            continue;
        }
        // Output that was appended to other output starts anew.
        if (depth == indent && line.substr(depth).starts_with("apiVersion:") && std::exchange(hasVersion, true))
            break;
        const bool elides = line.substr(depth).starts_with("...");
        if ((depth <= indent
             && (!member.matches(line.substr(depth)) || (blanks > 0 && line.substr(depth).starts_with("apiVersion"))))
            || (depth < indent && !elides))
            break;
        // Indented prose after a blank line would be read as more of the last value.
        if (blanks > 0 && depth <= blockScalarDepth && finished.matches(previous)
            && !member.matches(line.substr(depth)))
            break;
        if (depth <= blockScalarDepth)
            blockScalarDepth = contains(line, ": |") || contains(line, ": >") ? depth : std::string_view::npos;
        previous = line;
        end = region.lineEnd(at);
        blanks = 0;
    }
    return end;
}

} // namespace

std::vector<Fragment> fragmentsOf(const Field& value, bool elided)
{
    std::vector<Fragment> fragments;
    const auto has = [&](std::initializer_list<std::string_view> keys, ValueType type) {
        return std::ranges::any_of(
            keys, [&](std::string_view key) { return value.find(key) && value.find(key)->type == type; });
    };
    if (value.type == ValueType::List && std::ranges::any_of(value.children, isOfCondition)) {
        fragments.push_back({wrapped(value, "status.conditions", false), Change::State, true});
    } else if (isContainerStatus(value) || std::ranges::any_of(value.children, [&](const Field& item) {
                   return value.type == ValueType::List && isContainerStatus(item);
               })) {
        fragments.push_back(
            {wrapped(value, "status.containerStatuses", value.type != ValueType::List), Change::State, true});
    } else if (value.type == ValueType::List && !value.children.empty() && value.children[0].find("startedTime")) {
        fragments.push_back({wrapped(value, "status.history", false), Change::State, true});
    } else if (const Field* items = value.type == ValueType::List ? &value : value.find("items");
               items && !value.find("metadata.name")) {
        for (const Field& item : items->children)
            std::ranges::move(fragmentsOf(item, elided), std::back_inserter(fragments));
    } else if (has({"object"}, ValueType::Map) && value.find("type")) {
        const std::string_view type = value.textAt("type");
        fragments.push_back({*value.find("object"),
                             type == "DELETED"     ? Change::Deleted
                                 : type == "ADDED" ? Change::Added
                                                   : Change::Modified,
                             elided});
    } else if (value.textAt("kind") == "Status") {
        // The API server's refusal is words rather than an object.
        return {};
    } else if (has({"metadata", "spec", "status"}, ValueType::Map)) {
        fragments.push_back({value, Change::State, elided});
    } else if (isCondition(value) || (isOfCondition(value) && !value.find("phase") && !value.find("kind"))
               || (value.key.empty() && value.find("phase") && value.find("lastTransitionTime")
                   && !value.find("conditions") && elided)) {
        fragments.push_back({wrapped(value, "status.conditions", true), Change::State, true});
    } else if (has({"conditions", "history", "activeRevisions", "versions", "containerStatuses",
                    "initContainerStatuses"},
                   ValueType::List)
               || has({"connectionState"}, ValueType::Map) || has({"phase", "lastUpdateTime"}, ValueType::String)) {
        fragments.push_back({wrapped(value, "status", false), Change::State, true});
    }
    return fragments;
}

std::optional<Piece> findJson(const Region& region)
{
    static const Pattern start(
        R"re((?m)(?:\[\s*)?\{\s*"[\w.-]+"\s*:|^[ \t]*\K"(?:last\w+Time|message|reason|status|type|phase|conditions|state|lastState)"\s*:)re");
    static const Pattern marks(concat(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|)", elision, R"((?:\s*,)?)"));
    static const Pattern spareCommas(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|,(?=\s*[\]}]))");
    for (std::size_t from = region.from; const auto match = start.find(region.text, from);) {
        const std::size_t begin = region.offsetOf(match->front());
        std::size_t length = 0;
        const bool headless = match->front().starts_with('"');
        std::string json = takeJsonValue(region.text.substr(begin), length, headless ? "}" : "");
        from = begin + std::max(length, match->front().size());
        const bool elided = blank(json, marks) || json.size() > length;
        blank(json, spareCommas);
        const std::string_view head = headless ? "{" : "";
        const auto document = parseJson(concat(head, json), placeAt(begin, length + head.size()));
        Piece piece{{begin, begin + length}, PasteForm::Json};
        if (document) {
            Field value = Field::of((*document)->root());
            confine(value, piece.span, head.size());
            piece.fragments = fragmentsOf(value, elided);
        }
        if (!piece.fragments.empty())
            return piece;
    }
    return std::nullopt;
}

std::optional<Piece> findYaml(const Region& region)
{
    static const Pattern start(
        R"((?m)^( *)(?:- )?(?:apiVersion|kind|items|metadata|spec|status|conditions|history|activeRevisions)"
        R"(|last(?:Transition|Update|Heartbeat|Probe)Time|completionTime|(?:initC|c)ontainerStatuses|containerID|lastState|connectionState|errorMessage|phase|type|message|reason):(?: |$))");
    static const Pattern marks(concat(R"((?m)^ *(?:- )?)", elision, " *$"));
    for (std::size_t from = region.from; const auto match = start.find(region.text, from);) {
        const std::size_t begin = region.offsetOf(match->front());
        const std::size_t end = endOfYamlBlock(region, begin, (*match)[1].size());
        std::string yaml(region.text.substr(begin, end - begin));
        bool elided = blank(yaml, marks) || region.command.filtered
            || region.text.substr(begin - std::min<std::size_t>(begin, 4), 3) == "...";
        auto document = parseYaml(yaml, placeAt(begin, yaml.size()));
        // A paste often stops inside a quoted value.
        for (int dropped = 0; !document && dropped < 3 && contains(yaml, "\n"); ++dropped) {
            yaml.erase(yaml.rfind('\n'));
            document = parseYaml(yaml, placeAt(begin, yaml.size()));
            elided = true;
        }
        from = end;
        // What was dropped is left to the other readers.
        const std::size_t read = begin + yaml.size();
        const Field value = document ? Field::of((*document)->root()) : Field();
        // A first line that has lost its indentation makes the others part of its value.
        const bool runsOn = read < end && !value.find("metadata") && !value.find("items") && value.children.size() < 2
            && value.type == ValueType::Map && !value.find("conditions") && !value.find("status.conditions");
        if (Piece piece{{begin, read}, PasteForm::Yaml, fragmentsOf(value, elided)};
            !piece.fragments.empty() && !runsOn && isPlausible(value) && (document && yaml.size() * 2 > end - begin))
            return piece;
    }
    return std::nullopt;
}

} // namespace gs::paste
