#include "core/parse/paste/describe/Entries.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs::paste::describe {

namespace {

/// The keys that may start a description, end free text, or consist of several words.
constexpr std::string_view knownKeys
    = "Name|Namespace|Labels|Annotations|CreationTimestamp|Created|Finalizers|Status|Selector|Conditions|Events|API Version"
      "|Controlled By|Priority|Priority Class Name|Runtime Class Name|Service Account|Node|Start Time|IPs?|SeccompProfile"
      "|Termination Grace Period|(?:Init |Ephemeral )?Containers|Container ID|Image|Image ID|(?:Host )?Ports?|Command|Args"
      "|(?:Last )?State|Exit Code|Ready|Restart Count|Limits|Requests|Liveness|Readiness|Startup|Mounts|Volume Mounts"
      "|Environment(?: Variables(?: from)?)?|Readiness Gates|Volumes|QoS Class|Node-Selectors?|Tolerations"
      "|Topology Spread Constraints|Pod Template|Replicas|StrategyType|OldReplicaSets|NewReplicaSet|Pods Status(?:es)?"
      "|Update Strategy|Service Name|Pod Management Policy|Volume Claims|Parallelism|Completion Mode|Backoff Limit|Completed At"
      "|Active Deadline Seconds|Schedule|Concurrency Policy|Last Schedule Time|Latest Version"
      "|(?:Desired |Current )?Number of Nodes (?:Misscheduled|Scheduled(?: with \\S+ Pods)?)"
      "|Roles|Taints|Unschedulable|Addresses|Capacity|Allocatable|System Info|(?:Machine|Boot) ID|System UUID|OS Image"
      "|Operating System|(?:Kernel|Container Runtime|Kubelet|Kube-Proxy) Version|Non-terminated Pods|Allocated resources"
      "|IP Family Policy|IP Families|External (?:IPs|Name)|LoadBalancer Ingress|Session Affinity|(?:Ex|In)ternal Traffic Policy"
      "|Endpoints|Subsets|NotReadyAddresses|Requested Host|TLS Termination|Insecure Policy|Endpoint Port|Path|Service|Weight"
      "|StorageClass|Access Modes|Reclaim Policy|Node Affinity|Required Terms|Term \\d+|Source|(?:Used|Mounted) By|Provisioner"
      "|M(?:in |ax un)available|Allowed disruptions";

constexpr std::string_view head = R"(Name:[ \t]+\S+\s+(?:Namespace|Roles?|Labels|IsDefaultClass):)";
constexpr std::string_view eventHeading = R"(Type[ \t]+Reason[ \t]+Age[ \t]+From|FirstSeen[ \t]+LastSeen[ \t]+Count)";

/// Groups: a container's name, a volume's name, a quota's heading, a limit range's, a known key.
std::string knownStarts()
{
    return concat(R"(([a-z\d][\w.-]*+):(?=\s+(?:Container ID|Image):\s)|([a-z\d][\w.-]*+):(?=\s+Type:[ \t]+\w+ \())",
                  R"(|(Resource[ \t]+Used[ \t]+Hard)|(Type[ \t]+Resource[ \t]+Min[ \t]+Max)|(?|()", knownKeys,
                  R"():(?!\S)|(Resource Quotas|Resource Limits|No resource quota)\b))");
}

bool isFreeText(std::string_view key)
{
    static constexpr std::array<std::string_view, 11> keys{
        "Message",     "Command", "Args",       "Environment", "Environment Variables", "Environment Variables from",
        "Annotations", "Labels",  "Conditions", "Addresses",   "Requested Host"};
    return std::ranges::find(keys, key) != keys.end();
}

std::size_t columnOf(std::string_view text, std::size_t at)
{
    constexpr std::size_t widest = 200;
    const std::string_view lead = text.substr(0, at).substr(at - std::min(at, widest));
    return lead.size() - (lead.rfind('\n') + 1);
}

class RunReader {
public:
    RunReader(const Region& region, std::size_t begin, bool runTogether)
        : m_region(region)
        , m_text(region.text)
        , m_runTogether(runTogether)
        , m_at(begin)
    {
        m_run.span = {begin, begin};
    }

    Run read() &&
    {
        m_runTogether ? readWords() : readLines();
        close();
        return std::move(m_run);
    }

private:
    bool isHead(std::size_t at) const
    {
        static const Pattern pattern(concat("\\G", head));
        return m_text[at] == 'N' && pattern.find(m_text, at);
    }

    bool inFreeText() const { return !m_run.entries.empty() && isFreeText(m_run.entries.back().key); }

    void readLines()
    {
        static const Pattern key(concat(R"(\G(?:)", knownStarts(), R"(|([A-Z][\w-]*+(?: [\w-]++){0,7}):(?!\S)))"));
        static const Pattern events(concat("\\G(?:", eventHeading, ")"));
        const bool startsLine = trimmed(m_text.substr(0, m_at).substr(m_at - columnOf(m_text, m_at))).empty();
        const std::size_t margin = startsLine ? columnOf(m_text, m_at) : 0;
        std::size_t keyIndent = m_text.npos; // the first line of a selection often lacks its own
        for (bool afterBlank = false; m_at < m_text.size(); m_at = m_region.lineEnd(m_at) + 1) {
            const std::size_t lineAt = m_at;
            const std::string_view line = trimmed(m_text.substr(m_at, m_region.lineEnd(m_at) - m_at));
            if (line.empty()) {
                afterBlank = true;
                continue;
            }
            const bool isFirst = m_run.entries.empty();
            const std::size_t at = m_region.offsetOf(line);
            const std::size_t indent = isFirst ? margin : at - lineAt;
            if (events.find(m_text, at)) {
                m_run.eventsAt = at;
                return;
            }
            const auto match = inFreeText() && indent > keyIndent ? std::nullopt : key.find(m_text, at);
            const bool known = match && (*match)[6].empty();
            if (!isFirst
                && (known ? (indent <= margin || afterBlank) && isHead(at)
                          : indent <= (m_run.hasHead ? margin : 0) && (afterBlank || startsSomethingElse(line))))
                return;
            afterBlank = false;
            if (known || (match && !inFreeText())) {
                if (!open(*match))
                    return;
                keyIndent = isFirst && !m_run.hasHead ? m_text.npos : indent;
            }
            m_end = m_region.lineEnd(std::max(m_at, at));
        }
    }

    void readWords()
    {
        static const Pattern key(concat(R"((?<![^\s"'`(])(?:)", knownStarts(), R"(|([A-Z][\w-]*+):(?!\S))|\n|\z)"));
        bool generic = false; // its references to other objects look like heads
        while (const auto match = key.find(m_text, m_at)) {
            m_end = m_region.offsetOf(match->front());
            if (trimmed(match->front()).empty() || (!m_run.entries.empty() && !generic && isHead(m_end)))
                return;
            generic = generic || (*match)[5] == "API Version";
            m_at = m_end + match->front().size();
            if (((*match)[6].empty() || !inFreeText()) && !open(*match))
                return;
        }
    }

    /// Starts an entry. False at the events.
    bool open(const Pattern::Match& match)
    {
        const Span span = m_region.spanOf(match[0]);
        if (match[5] == "Events") {
            m_run.eventsAt = span.begin;
            return false;
        }
        close();
        if (m_run.entries.empty())
            m_run.hasHead = isHead(span.begin);
        const std::string_view key = !match[1].empty() ? containerKey
            : !match[2].empty()                        ? volumeKey
            : !match[3].empty()                        ? quotaTableKey
            : !match[4].empty()                        ? limitTableKey
            : !match[5].empty()                        ? match[5]
                                                       : match[6];
        if (key == "Message")
            skipLastWords(span.end);
        m_run.entries.push_back({key, {}, span, key == containerKey || key == volumeKey ? span.begin : span.end, {}});
        return true;
    }

    /// The message of a terminated container is the end of its log, which is not indented and may say anything.
    void skipLastWords(std::size_t from)
    {
        static const Pattern exitCode(R"(\sExit Code:[ \t]+-?\d+\s+(?:Signal|Started):)");
        constexpr std::size_t longestMessage = 8192;
        const Entries latest = Entries(m_run.entries).last(std::min<std::size_t>(m_run.entries.size(), 2));
        if (!find(latest, "State") && !find(latest, "Last State"))
            return;
        if (const auto end = exitCode.find(m_text.substr(0, from + longestMessage), from))
            m_at = m_runTogether ? m_region.offsetOf(end->front())
                                 : std::max(from, m_text.rfind('\n', m_region.offsetOf(end->front())));
    }

    void close()
    {
        if (m_run.entries.empty())
            return;
        Entry& entry = m_run.entries.back();
        const std::size_t from = entry.valueAt;
        entry.value = trimmed(m_text.substr(from, std::max(m_end, entry.span.end) - from));
        if (entry.key == containerKey || entry.key == volumeKey)
            entry.value = before(entry.value, ":");
        if (entry.value.empty())
            entry.value = m_text.substr(from, 0);
        entry.valueAt = m_region.offsetOf(entry.value);
        entry.span.end = std::max(entry.span.end, entry.valueAt + entry.value.size());
        if (!m_runTogether)
            entry.column = columnOf(m_text, entry.valueAt);
        m_run.span.end = entry.span.end;
    }

    const Region& m_region;
    std::string_view m_text;
    bool m_runTogether;
    std::size_t m_at;
    std::size_t m_end = 0; // of the open entry's value so far
    Run m_run;
};

} // namespace

Span Entry::spanOf(std::string_view part) const
{
    const std::size_t begin = valueAt + std::size_t(part.data() - value.data());
    return {begin, begin + part.size()};
}

std::string_view Entry::word() const
{
    return value.starts_with('<') ? "" : value.substr(0, value.find_first_of(" \t\n"));
}

std::optional<Run> findRun(const Region& region, std::size_t from)
{
    // A head or a state may follow a quotation mark or some words. Any other key counts only at the start of a line.
    static const Pattern start(concat(R"((?<![\w-])(?:)", head,
                                      R"(|(?:Last )?State: +[A-Z]\w+ +(?:Reason|Started):|Events: +Type ))",
                                      R"(|(?m:^)[ \t]*+\K(?:)", knownStarts(), "|", eventHeading, ")"));
    static const Pattern sameLine(
        R"(\G(?:Name|(?:Last )?State): +\S+ +(?:Namespace|Roles?|Labels|IsDefaultClass|Reason|Started):)");
    const auto match = start.find(region.text, from);
    if (!match)
        return std::nullopt;
    const std::size_t begin = region.offsetOf(match->front());
    return RunReader(region, begin, sameLine.find(region.text, begin).has_value()).read();
}

bool startsSomethingElse(std::string_view line)
{
    static const Pattern other(
        R"(^(?:(?:[A-Z][a-z']*,? [a-z]+,? [a-z]+\b|[A-Z][a-z]+(?: \w+)*[.?!]$)|NAME(?:SPACE)?\s|LAST SEEN|Name:\s|apiVersion:|[{\[]$)"
        R"(|[IWEF]\d{4} \d|\d{4}-\d\d-\d\dT|time="|---$|[Ee]rror(?::| from server)))");
    return other.matches(line);
}

std::vector<Entry> pairsIn(const Entry& entry)
{
    static const Pattern atLineStart(R"((?m)^([ \t]*+)([\w./-]++)(?::(?!\S)|=))");
    static const Pattern anywhere(R"((?<!\S)()(?!Optional:)([\w./-]++):(?!\S))");
    // The value of an annotation is often a message with colons of its own.
    static const Pattern qualified(R"((?<!\S)()((?:^[\w./-]++|[a-z\d.-]++/[\w.-]++))(?::(?!\S)|=))");
    std::vector<Entry> pairs;
    const auto close = [&](std::size_t end) {
        if (pairs.empty())
            return;
        Entry& pair = pairs.back();
        if (const std::string_view value
            = trimmed(entry.value.substr(pair.valueAt - entry.valueAt, end - pair.valueAt));
            !value.empty()) {
            pair.value = value;
            pair.valueAt = entry.spanOf(value).begin;
            pair.span.end = entry.spanOf(value).end;
        }
    };
    for (const auto& m : (entry.column                     ? atLineStart
                              : entry.key == "Annotations" ? qualified
                                                           : anywhere)
                             .findAll(entry.value)) {
        if (m[1].size() > entry.column.value_or(0))
            continue;
        const Span key{entry.spanOf(m[2]).begin, entry.spanOf(m[0]).end};
        close(key.begin);
        pairs.push_back({m[2], {}, key, key.end, entry.column});
    }
    close(entry.valueAt + entry.value.size());
    return pairs;
}

const Entry* find(Entries entries, std::string_view key)
{
    const auto entry = std::ranges::find(entries, key, &Entry::key);
    return entry == entries.end() ? nullptr : &*entry;
}

std::pair<Entries, Entries> splitAt(Entries entries, std::initializer_list<std::string_view> keys)
{
    const auto at = std::size_t(std::ranges::find_first_of(entries, keys, {}, &Entry::key) - entries.begin());
    return {entries.first(at), entries.subspan(at)};
}

std::vector<Entries> groupsOf(Entries entries, std::string_view key)
{
    std::vector<Entries> groups;
    for (Entries rest = splitAt(entries, {key}).second; !rest.empty(); rest = rest.subspan(groups.back().size()))
        groups.push_back(rest.first(1 + splitAt(rest.subspan(1), {key}).first.size()));
    return groups;
}

} // namespace gs::paste::describe
