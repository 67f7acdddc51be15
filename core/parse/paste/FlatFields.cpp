// `oc describe` does not mark its list items, and pasted YAML often has neither line breaks nor indentation. In both,
// the structure has to come from knowing which keys belong where.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/YamlParser.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

namespace {

struct Section {
    std::string_view path;
    bool isList;
    std::string_view keys; ///< Separated by spaces.
};

constexpr std::array<Section, 16> sections{{
    {"", false, "apiVersion kind"},
    {"metadata", false, "name namespace uid resourceVersion creationTimestamp deletionTimestamp generation"},
    {"spec", false,
     "channel clusterID name namespace paused unschedulable approval approved installPlanApproval source sourceNamespace startingCSV replaces version"},
    {"spec.desiredUpdate", false, "force image version"},
    {"spec.catalog", false, "packageName upgradeConstraintPolicy version"},
    {"status", false,
     "phase reason message lastUpdateTime lastTransitionTime startTime state currentCSV installedCSV disruptionsAllowed errorReason errorMessage"},
    {"status.conditions", true,
     "lastHeartbeatTime lastProbeTime lastTransitionTime lastUpdateTime message observedGeneration phase reason status type"},
    {"status.desired", false, "image version"},
    {"status.history", true, "completionTime image startedTime state verified version"},
    {"status.versions", true, "name version"},
    {"status.relatedObjects", true, "group name namespace resource"},
    {"status.availableUpdates", true, "image version"},
    {"status.bundle", false, "name version"},
    {"status.connectionState", false, "address lastConnect lastObservedState"},
    {"status.installPlanRef", false, "apiVersion kind name namespace uid resourceVersion"},
    {"metadata.ownerReferences", true, "apiVersion controller kind name uid"},
}};

/// Two sections lie below a level that holds nothing else of interest.
std::string_view placeOf(const Section& section)
{
    return section.path == "spec.catalog" ? "spec.source.catalog"
        : section.path == "status.bundle" ? "status.install.bundle"
                                          : section.path;
}

std::string_view lastPart(std::string_view path)
{
    return path.substr(path.rfind('.') + 1);
}

std::string squashed(std::string_view key)
{
    return replaced(lowerCase(key), " ", "");
}

/// Matches any known key in YAML's spelling ("lastUpdateTime") or describe's ("Last Update Time").
Pattern keyPattern(bool described)
{
    std::set<std::string> keys{"events", "labels", "annotations"};
    for (const Section& section : sections) {
        for (const std::string_view key : split(section.keys, " "))
            keys.emplace(key);
        keys.emplace(section.path.empty() ? "kind" : lastPart(section.path));
    }
    std::vector<std::string> spellings;
    for (const std::string& key : keys) {
        std::string& words = spellings.emplace_back();
        for (const char c : key)
            words += described && c >= 'A' && c <= 'Z' ? concat(" ?", c) : std::string(1, c);
    }
    return Pattern(
        concat(R"((?<!\S)(- +)?)", described ? "(?=[A-Z])((?i)" : "(", join(spellings, "|"), R"():(?=\s|$))"));
}

class Reader {
public:
    Reader(const Region& region, bool described)
        : m_region(region)
        , m_described(described)
    {
    }

    void startIn(std::string_view path)
    {
        m_section = &*std::ranges::find(sections, path, &Section::path);
        m_isPart = true;
    }

    /// Returns where the last value ends.
    std::size_t read(Field& object)
    {
        static const std::array patterns{keyPattern(false), keyPattern(true)};
        const Pattern& keys = patterns[m_described ? 1 : 0];
        const std::string_view text = m_region.text;
        std::size_t end = m_region.from;
        std::size_t seen = end;
        for (auto key = keys.find(text, end); key;) {
            // Prose after a blank line ends a fragment.
            const std::string_view gap = text.substr(seen, m_region.offsetOf(key->front()) - seen);
            if (m_isPart && (gap.starts_with("\n\n") || contains(gap, "\n\n\n")) && !trimmed(gap).empty())
                break;
            const std::size_t valueAt = m_region.offsetOf(key->front()) + key->front().size();
            const std::string name = squashed((*key)[2]);
            if (name == "events")
                break;
            auto next = keys.find(text, valueAt);
            const auto upToNext = [&] {
                return trimmed(text.substr(valueAt, (next ? m_region.offsetOf(next->front()) : text.size()) - valueAt));
            };
            while (name == "message" && next && !endsMessage(upToNext(), *next))
                next = keys.find(text, m_region.offsetOf(next->front()) + next->front().size());
            const std::string_view raw = upToNext();
            const std::string_view value = name == "message" ? (next ? raw : trimmed(before(raw, "\n\n")))
                                                             : raw.substr(0, raw.find_first_of(" \t\n"));
            const Span span{m_region.offsetOf((*key)[2]), value.empty() ? valueAt : m_region.spanOf(value).end};
            if (take(object, name, unquoted(value), span, !(*key)[1].empty()))
                end = span.end;
            seen = span.end;
            key = std::move(next);
        }
        return end;
    }

private:
    /// Messages quote other messages, keys and all.
    bool endsMessage(std::string_view soFar, const Pattern::Match& key) const
    {
        static const Pattern follower(
            R"(\G(?i:- |observed ?Generation: +\d|(?:reason|phase): +[\w:]*(?:\s|$)|status: +["']?(?:True|False|Unknown)|(?<=  )type: +\w+\s*\n|last ?\w+ ?Time:|events:))");
        const bool insideQuotes
            = !m_described && soFar.find_first_of("'\"") == 0 && (soFar.size() < 2 || soFar.back() != soFar.front());
        return !insideQuotes && follower.find(m_region.text, m_region.offsetOf(key[0]));
    }

    std::string unquoted(std::string_view value) const
    {
        if (value == "<nil>" || value == "<none>" || value == "null" || value == "{}" || value == "[]")
            return {};
        if (!m_described && (consumePrefix(value, "|-") || consumePrefix(value, ">-") || consumePrefix(value, "|")))
            return std::string(trimmed(value));
        if (m_described || value.find_first_of("'\"") != 0)
            return std::string(value);
        auto scalar = parseYaml(value).value_or(nullptr);
        // A paste often stops inside a quoted value.
        const std::string closed = concat(value, value.substr(0, 1));
        if (!scalar)
            scalar = parseYaml(closed).value_or(nullptr);
        return scalar ? scalar->root().string() : std::string(value);
    }

    bool take(Field& object, const std::string& name, const std::string& value, Span span, bool dashed)
    {
        const auto opened
            = std::ranges::find_if(sections, [&](const Section& s) { return lowerCase(lastPart(s.path)) == name; });
        if (opened != sections.end() && (value.empty() || value == "-" || opened->isList)) {
            m_section = &*opened;
            m_lastKey.clear();
            return true;
        }
        // A key that the section lacks belongs to a section above it. `oc describe` prints the name before all else.
        const std::string_view parent = before(m_section->path, ".");
        for (const std::string_view path :
             {m_section->path, parent, std::string_view(), std::string_view(parent.empty() ? "metadata" : "")}) {
            const Section& section = *std::ranges::find(sections, path, &Section::path);
            const std::vector<std::string_view> keys = split(section.keys, " ");
            const auto key = std::ranges::find(keys, name, lowerCase);
            if (key != keys.end() && put(object, section, *key, value, span, dashed))
                return true;
        }
        return false;
    }

    bool put(Field& object, const Section& section, std::string_view key, const std::string& value, Span span,
             bool dashed)
    {
        const ValueType type
            = key == "message" || contains(key, "ersion") || value.empty() ? ValueType::String : plainScalarType(value);
        if (!section.isList) {
            const std::string path = concat(placeOf(section), section.path.empty() ? "" : ".", key);
            if (object.find(path))
                return false;
            object.set(path, value, span, type);
            m_section = section.path == "metadata" && m_section->path.empty() ? m_section : &section;
            return true;
        }
        // The keys of an item are sorted, so one that steps back starts the next item or ends the list.
        const bool stepsBack = m_lastKey.empty() || lowerCase(key) <= m_lastKey;
        Field& list = object.make(section.path, span, ValueType::List);
        const bool repeats = !list.children.empty() && list.children.back().find(key);
        if (dashed || m_lastKey.empty() || (m_described && stepsBack && key != "type"))
            object.append(section.path, span);
        else if (repeats)
            return false;
        list.children.back().set(key, value, span, type);
        m_lastKey = lowerCase(key);
        return true;
    }

    const Region& m_region;
    bool m_described;
    bool m_isPart = false;
    const Section* m_section = sections.data();
    std::string m_lastKey;
};

} // namespace

std::optional<Piece> findFlatFields(const Region& region)
{
    static const Pattern objectStart(
        R"((?<!\S)(?:(Name: +\S+\s+(?:Namespace|Roles|Labels):)|(?:- +)?apiVersion: +\S+\s+(?:items:\s+- +apiVersion: +\S+\s+)?kind: +(?!List)\w+\s+metadata:))");
    static const Pattern partStart(
        R"((?<!\S)(?:((?:Status:\s+)?Conditions:\s+(?=Last |Message:)|Last (?:Transition|Update|Heartbeat|Probe) Time: )"
        R"(|(?=Message:[\s\S]{1,4000}?\s(?:Status: +(?:True|False|Unknown)\s+Type|Phase: +\w+\s+Reason):|(?:Reason: +\S+\s+)?Status: +(?:True|False|Unknown)\s+Type:)\w+:))"
        R"(|(?:(?:spec|status):\s+(?:phase: +\w+\s+)?)?(?:conditions|history):\s+- |lastUpdateTime: +"?\d|(?:- +)?last(?:Transition|Update|Heartbeat|Probe)Time: )"
        R"(|(?=(?:- +)?(?:message: [\s\S]{1,4000}?\s|type: +\w+\s+|reason: +\S+\s+)status: +["']?(?:True|False|Unknown))(?:- +)?\w+:))");
    // Looking far ahead for each of many small pieces would take quadratic time.
    std::optional<Pattern::Match> whole;
    std::optional<Pattern::Match> part;
    constexpr std::size_t overlap = 8192;
    for (std::size_t reach = overlap;; reach *= 2) {
        const std::size_t sure = region.from + reach;
        whole = objectStart.find(region.text.substr(0, sure + overlap), region.from);
        part = partStart.find(region.text.substr(0, whole ? region.offsetOf(whole->front()) : sure + overlap),
                              region.from);
        if (sure >= region.text.size() || ((part || whole) && region.offsetOf((part ? part : whole)->front()) < sure))
            break;
    }
    if (!whole && !part)
        return std::nullopt;
    const Pattern::Match& start = part ? *part : *whole;
    const bool described = !start[1].empty();
    const std::size_t begin = region.offsetOf(start[0]);
    constexpr std::size_t longestPart = std::size_t(128) * 1024;
    const std::string_view text = region.text.substr(0, part ? begin + longestPart : region.text.size());
    const auto following = objectStart.find(text, begin + start[0].size());
    const Region own{text.substr(0, following ? region.offsetOf(following->front()) : text.size()), begin,
                     region.command};

    Field object;
    Reader reader(own, described);
    if (part && !containsIgnoringCase(start[0], "conditions:") && !contains(start[0], "history:"))
        reader.startIn(start[0].starts_with("lastUpdateTime") ? "status" : "status.conditions");
    const std::size_t end = reader.read(object);
    return Piece{{begin, std::max(end, begin + start[0].size())},
                 described ? PasteForm::Description : PasteForm::Yaml,
                 {{object, Change::State, true}}};
}

} // namespace gs::paste
