// The output of `oc adm upgrade status`, with or without --details. It is read back into the objects that it was made
// from, so that the rules judge those as they would in a gather.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/Pieces.h"
#include "core/parse/paste/StatedAge.h"

namespace gs::paste {

namespace {

constexpr std::string_view nodeRow
    = R"(([a-z\d][\w.-]*) +(Completed|Outdated|Progressing|Degraded|Unavailable|Excluded) +[A-Z][a-z]+ +\S+ +[-+?]\S*)";
constexpr std::string_view healthRow = R"((now|-|\d\w+) +(?:Info|Warning|Error) +)";

/// Text up to the end of the line or, where line breaks are lost, up to whatever comes next.
std::string freeText()
{
    const std::string next
        = concat(R"(= [A-Z][\w ]+ =|Message: |Worker Pool Nodes|Omitted additional|Run with --details|)", R"(\.\.\. |)",
                 nodeRow, "|", healthRow);
    return concat(R"(((?:(?! (?:)", next, R"()).)*+))");
}

/// Matches right after what was read last.
Pattern entry(std::string_view expression)
{
    return Pattern(concat(R"(\G\s*+\K(?:)", expression, ")"));
}

class Reader {
public:
    Reader(const Region& region, std::size_t begin)
        : m_region(region)
        , m_piece{{begin, begin}, PasteForm::Table}
    {
    }

    Piece read() &&
    {
        // Headings, and counts that the rules cannot use.
        static const Pattern filler = entry(
            R"(= [A-Z][\w ]+ =|Control Plane Nodes?|Worker Pool Nodes?: \S+|NAME +ASSESSMENT +PHASE +VERSION +EST +MESSAGE)"
            R"(|WORKER POOL +ASSESSMENT +COMPLETION +STATUS|SINCE +LEVEL +IMPACT +MESSAGE|\.\.\.)"
            R"(|[a-z][\w.-]* +[A-Z][a-z]+ +(?:\d+%(?: \(\d+/\d+\))? +)?\d+ [A-Z][a-z]+(?:, \d+ [A-Z][a-z]+)*)"
            R"(|Operator (?:Health|Status): +(?:,? ?\d+ (?:Available but degraded|[A-Z][a-z]+))+)"
            R"(|(?:Worker Pool|Assessment|Completion|Worker Status):.{0,100}(?=\n))"
            R"(|Updating Cluster Operators\s+NAME +SINCE +REASON +MESSAGE[\s\S]{0,8000}?(?=Control Plane Node|= [A-Z][\w ]+ =))"
            R"(|All control plane nodes successfully updated to \S+|Omitted additional [^.\n]*\.)"
            R"(|Pass along --details\S* to see all information\.|Run with --details.{0,90}?documentation)");
        while (readControlPlane() || readNode() || readHealth() || take(filler))
            m_piece.span.end = m_span.end;
        return std::move(m_piece);
    }

private:
    std::optional<Pattern::Match> take(const Pattern& pattern)
    {
        auto match = pattern.find(m_region.text, m_piece.span.end);
        if (match)
            m_span = m_region.spanOf(match->front());
        return match;
    }

    Field& addObject(Kind kind, std::string_view name)
    {
        Field& object = m_piece.fragments.emplace_back(Fragment{.elided = true}).object;
        setKind(object, kind, m_span);
        object.set("metadata.name", name, m_span);
        return object;
    }

    Field& addCondition(Field& object, std::string_view type, std::string_view status, std::string_view age = {})
    {
        Field& condition = paste::addCondition(object, m_span, type, status);
        condition.set(ageKey, age == "now" ? "0s" : age == "-" ? "" : age, m_span);
        return condition;
    }

    void addHistory(Field& version, std::string_view state, std::string_view release)
    {
        Field& item = version.append("status.history", m_span);
        item.set("state", state, m_span);
        item.set("version", release, m_span);
    }

    bool readControlPlane()
    {
        static const Pattern running = entry(
            R"(Assessment: +([A-Z][a-z]+(?: - Slow)?)\s+Target Version: +(\S+) (?:\(from (incomplete )?([^\s)]+)\)|to Multi-Architecture))"
            R"((?:[\s\S]{0,1000}?Duration: +(\w+)(?: \([^)\n]*\))?)?)");
        static const Pattern over
            = entry(R"(Update to (\S+) successfully completed at \S+ \([^)\n]*\)|The cluster is not updating\.)");
        if (const auto m = take(running)) {
            Field& version = addObject(kinds::ClusterVersion, "version");
            version.set("status.desired.version", (*m)[2], m_span);
            addCondition(version, "Progressing", "True", (*m)[5]).set("reason", (*m)[1], m_span);
            addHistory(version, "Partial", (*m)[2]);
            addHistory(version, (*m)[3].empty() ? "Completed" : "Partial", (*m)[4].empty() ? (*m)[2] : (*m)[4]);
            m_history = m_piece.fragments.size() - 1;
            return true;
        }
        const auto m = take(over);
        if (m) {
            Field& version = addObject(kinds::ClusterVersion, "version");
            version.set("status.desired.version", (*m)[1], m_span);
            addCondition(version, "Progressing", "False");
            // That the control plane is done does not say that the workers are.
            version.make("status.history", m_span, ValueType::List);
            if ((*m)[1].empty())
                addHistory(version, "Completed", "");
        }
        return m.has_value();
    }

    bool readNode()
    {
        static const Pattern row = entry(concat(nodeRow, freeText()));
        const auto m = take(row);
        if (m) {
            const std::string_view assessment = (*m)[2];
            addNode((*m)[1],
                    assessment == "Degraded"          ? "Degraded"
                        : assessment == "Progressing" ? "Working"
                                                      : "Done",
                    assessment == "Degraded" ? trimmed((*m)[3]) : "");
        }
        return m.has_value();
    }

    void addNode(std::string_view name, std::string_view state, std::string_view reason)
    {
        Field& annotations = addObject(kinds::Node, name).make("metadata.annotations", m_span);
        for (const auto& [key, value] : {std::pair("state", state), std::pair("reason", reason)})
            annotations.children.push_back(
                {concat("machineconfiguration.openshift.io/", key), ValueType::String, std::string(value), m_span, {}});
    }

    bool readHealth()
    {
        static const Pattern row = entry(concat(healthRow, freeText()));
        static const Pattern inDetail
            = entry(concat(R"(Message: (.{1,300}?)\s+Since: +(\S+)\s+Level:[\s\S]{0,1000}?Description: *)",
                           R"(((?:(?! Message: ).)*+(?:\n *, .*)*+))"));
        if (const auto m = take(row))
            addInsight((*m)[2], (*m)[1], {});
        else if (const auto detail = take(inDetail))
            addInsight((*detail)[1], (*detail)[2], trimmed((*detail)[3]));
        else
            return false;
        return true;
    }

    void addInsight(std::string_view summary, std::string_view age, std::string_view description)
    {
        static const Pattern complaint(
            R"(Cluster (Operator|Version) (\S+) is (degraded|unavailable|failing)[a-z ]*(?:\(([^)]*)\))?)");
        static const Pattern node(R"(Node (\S+) is (not ready|degraded))");
        static const Pattern lastComplete(R"(never completed, last complete update was (\S+))");
        if (const auto m = complaint.find(summary)) {
            const std::string_view state = (*m)[3];
            Field& object = addObject((*m)[1] == "Operator" ? kinds::ClusterOperator : kinds::ClusterVersion, (*m)[2]);
            Field& condition = state == "unavailable"
                ? addCondition(object, "Available", "False", age)
                : addCondition(object, state == "failing" ? "Failing" : "Degraded", "True", age);
            condition.set("reason", (*m)[4], m_span);
            condition.set("message", withoutIndentation(description), m_span);
        } else if (const auto n = node.find(summary)) {
            if ((*n)[2] == "not ready")
                addCondition(addObject(kinds::Node, (*n)[1]), "Ready", "False", age);
            else if (!description.empty())
                addNode((*n)[1], "Degraded", description);
        } else if (const auto last = lastComplete.find(summary); last && m_history) {
            addHistory(m_piece.fragments[*m_history].object, "Completed", (*last)[1]);
        } else if (contains(summary, "is proceeding well")) {
            addCondition(addObject(kinds::ClusterVersion, "version"), "Failing", "False");
        }
    }

    /// A message's further lines are printed indented, after a comma.
    static std::string withoutIndentation(std::string_view description)
    {
        std::vector<std::string> lines;
        for (std::string_view line : split(description, "\n")) {
            line = trimmed(line);
            consumePrefix(line, ", ");
            lines.emplace_back(line);
        }
        return join(lines, "\n");
    }

    const Region& m_region;
    Piece m_piece;
    Span m_span; // of the entry that is being read
    std::optional<std::size_t> m_history; // the fragment that has the running update's history
};

} // namespace

std::optional<Piece> findUpgradeStatus(const Region& region)
{
    static const Pattern start(
        R"(= (?:Control Plane|Worker Upgrade|Update Health) =|NAME +ASSESSMENT +PHASE )"
        R"(|SINCE +LEVEL +IMPACT +MESSAGE|Assessment: +[A-Z][a-z]+(?: - Slow)?\s+Target Version:)"
        R"(|(?m:^)The cluster is not updating\.(?m:$))");
    for (std::size_t from = region.from; const auto match = start.find(region.text, from);) {
        const Span heading = region.spanOf(match->front());
        Piece piece = Reader(region, heading.begin).read();
        if (!piece.fragments.empty())
            return piece;
        from = std::max(heading.end, piece.span.end);
    }
    return std::nullopt;
}

} // namespace gs::paste
