#include "core/parse/paste/describe/Forms.h"

#include "core/parse/paste/StatedAge.h"

namespace gs::paste::describe {

namespace {

constexpr std::string_view date = R"(\w{3}, \d+ \w{3} \d{4} [\d:]+ [-+]\d{4})";

Span upToWord(const Entry& entry)
{
    return {entry.span.begin, entry.word().empty() ? entry.span.end : entry.spanOf(entry.word()).end};
}

} // namespace

void as::word(Field& into, std::string_view path, const Entry& entry)
{
    into.set(path, entry.word(), upToWord(entry));
}

void as::text(Field& into, std::string_view path, const Entry& entry)
{
    if (entry.value != "<none>" && entry.value != "<unset>")
        into.set(path, entry.value, entry.span);
}

void as::time(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern parts(R"(^\w+, (\d\d?) (\w{3}) (\d{4}) (\S+) ([-+]\d{4}))");
    const auto m = parts.find(entry.value);
    const std::size_t month
        = m ? std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find((*m)[2]) : std::string_view::npos;
    if (month == std::string_view::npos)
        return;
    const auto twoDigits = [](std::string_view digits) { return concat(digits.size() < 2 ? "0" : "", digits); };
    if (const auto read = parseTime(concat((*m)[3], "-", twoDigits(std::to_string(month / 3 + 1)), "-",
                                           twoDigits((*m)[1]), "T", (*m)[4], (*m)[5])))
        into.set(path, formatTime(*read), {entry.span.begin, entry.spanOf((*m)[0]).end});
}

void as::number(Field& into, std::string_view path, const Entry& entry)
{
    into.set(path, entry.word(), upToWord(entry), parseInteger(entry.word()) ? ValueType::Number : ValueType::String);
}

void as::flag(Field& into, std::string_view path, const Entry& entry)
{
    if (const std::string said = lowerCase(entry.word()); said == "true" || said == "false")
        into.set(path, said, upToWord(entry), ValueType::Bool);
}

void as::words(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern item(R"((?:<\w+>|\+ \d+ more\.\.\.)(*SKIP)(*FAIL)|(?:\[[\da-f:]+\]:|[^\s,\[\]])++)");
    Field& list = makeEmpty(into, path, entry.span, ValueType::List);
    for (const auto& m : item.findAll(entry.value))
        addString(list, "", m[0], entry.spanOf(m[0]));
}

void as::lines(Field& into, std::string_view path, const Entry& entry)
{
    Field& list = makeEmpty(into, path, entry.span, ValueType::List);
    for (std::string_view rest = entry.value; !rest.empty();) {
        if (const std::string_view line = trimmed(takeLine(rest)); !line.empty())
            addString(list, "", line, entry.spanOf(line));
    }
}

void as::labels(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern label(R"((?<![^\s,])([\w./-]++)=([^\s,]*))");
    Field& map = makeEmpty(into, path, entry.span, ValueType::Map);
    for (const auto& m : label.findAll(entry.value))
        addString(map, m[1], m[2], entry.spanOf(m[0]));
}

void as::pairs(Field& into, std::string_view path, const Entry& entry)
{
    Field& map = makeEmpty(into, path, entry.span, ValueType::Map);
    for (const Entry& pair : pairsIn(entry))
        addString(map, pair.key, pair.value, pair.span);
}

void as::selector(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern term(R"(\G,?(!?)([\w./-]++)(?:=([\w.-]*)| (in|notin) \(([^)]*)\))?)");
    if (entry.word().empty())
        return;
    Field& all = into.make(path, entry.span);
    for (const auto& m : term.findAll(entry.value)) {
        const Span span = entry.spanOf(m[0]);
        if (contains(m[0], "=")) {
            addString(all.make("matchLabels", span), m[2], m[3], span);
            continue;
        }
        Field& expression = all.append("matchExpressions", span);
        expression.set("key", m[2], span);
        expression.set("operator",
                       m[4] == "in"          ? "In"
                           : m[4] == "notin" ? "NotIn"
                           : m[1].empty()    ? "Exists"
                                             : "DoesNotExist",
                       span);
        if (!m[5].empty())
            words(expression, "values", partOf(entry, m[5]));
    }
}

void as::phase(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern deletion(R"(^Terminating \((?:lasts ([^)]+)|(?:expires|since) ([^)]+))\))");
    const auto m = deletion.find(entry.value);
    if (!m)
        return word(into, path, entry);
    if ((*m)[1].empty())
        return time(into, "metadata.deletionTimestamp", partOf(entry, (*m)[2]));
    // The deletion's time is the end of the grace period, and until then the age is printed as <invalid>.
    const std::string_view age = (*m)[1].starts_with('<') || (*m)[1].starts_with('-') ? "0s" : (*m)[1];
    into.set("metadata.deletionTimestamp", concat(age, " ago"), entry.span);
    into.set(concat("described.deletion.", ageKey), age, entry.span);
}

void as::conditions(Field& into, std::string_view path, const Entry& entry)
{
    constexpr std::string_view start = R"(([A-Za-z][\w./-]*+)[ \t]+(True|False|Unknown)(?!\S))";
    static const Pattern row(concat(
        R"((?<!\S))", start, R"((?:[ \t]+()", date, R"()(?=[ \t]+\w{3},))?(?:[ \t]+()", date,
        R"())?(?:[ \t]+(?!\S+[ \t]+(?:True|False|Unknown)\b)([A-Z]\w+)(?=[ \t]*(?:\n|$)|  |\t| \S+ (?:True|False|Unknown)\b|(?(4) |(*FAIL))))?)",
        R"((?(4)[ \t]*((?:(?![ \t]\S+[ \t]+(?:True|False|Unknown)[ \t]+\w{3},).)*)))"));
    const bool ofNode = contains(entry.value, "LastHeartbeatTime") || into.textAt("kind") == "Node";
    for (const auto& m : row.findAll(entry.value))
        fill(into.append(path, entry.spanOf(trimmed(m[0]))), entry, m,
             {{"type"},
              {"status"},
              {ofNode ? "lastHeartbeatTime" : "lastProbeTime", time},
              {"lastTransitionTime", time},
              {"reason"},
              {"message"}});
}

void readPlaces(Field& into, Entries entries, std::initializer_list<Place> places)
{
    for (const Place& place : places) {
        if (const Entry* entry = find(entries, place.key))
            place.form(into, place.path, *entry);
    }
}

Entry partOf(const Entry& entry, std::string_view part)
{
    return {entry.key, part, entry.spanOf(part), entry.spanOf(part).begin, entry.column};
}

void fill(Field& into, const Entry& entry, const Pattern::Match& match, std::initializer_list<Slot> slots)
{
    std::size_t group = 0;
    for (const Slot& slot : slots) {
        if (const std::string_view said = trimmed(match[++group]); !said.empty()) {
            // As evidence, a lone number says too little.
            Entry part = partOf(entry, said);
            part.span = entry.spanOf(trimmed(match[0]));
            slot.form(into, slot.path, part);
        }
    }
}

bool fillFrom(Field& into, const Entry* entry, const Pattern& pattern, std::initializer_list<Slot> slots)
{
    const auto match = entry ? pattern.find(entry->value) : std::nullopt;
    if (match)
        fill(into, *entry, *match, slots);
    return match.has_value();
}

void fillList(Field& into, std::string_view path, const Entry& entry, const Pattern& pattern,
              std::initializer_list<Slot> slots)
{
    Field& list = makeEmpty(into, path, entry.span, ValueType::List);
    for (const auto& m : pattern.findAll(entry.value))
        fill(list.children.emplace_back(Field{.span = entry.spanOf(m[0])}), entry, m, slots);
}

void addString(Field& into, std::string_view key, std::string_view value, Span where)
{
    into.children.push_back({std::string(key), ValueType::String, std::string(value), where, {}});
}

void addItem(Field& into, std::string_view path, Field item)
{
    Field& place = into.append(path, item.span);
    place = std::move(item);
}

Field& makeEmpty(Field& into, std::string_view path, Span where, ValueType type)
{
    Field& field = into.make(path, where);
    field.type = type;
    return field;
}

} // namespace gs::paste::describe
