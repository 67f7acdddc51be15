// For pods, nodes and Deployments, `oc describe` has layouts of its own rather than the object's fields.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

namespace {

/// "Tue, 10 Mar 2026 11:58:00 +0000" as RFC 3339.
std::string timeOf(std::string_view described)
{
    static const Pattern parts(R"((\d+) (\w{3}) (\d{4}) (\S+) ([-+]\d{4}))");
    const auto m = parts.find(described);
    const std::size_t month
        = m ? std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find((*m)[2]) : std::string_view::npos;
    if (month == std::string_view::npos)
        return {};
    const auto twoDigits = [](const std::string& number) { return number.size() < 2 ? '0' + number : number; };
    const auto time = parseTime(concat((*m)[3], "-", twoDigits(std::to_string(month / 3 + 1)), "-",
                                       twoDigits(std::string((*m)[1])), "T", (*m)[4], (*m)[5]));
    return time ? formatTime(*time) : "";
}

class Description {
public:
    Description(const Region& region, Field& object)
        : m_region(region)
        , m_object(object)
        , m_end(region.from)
    {
    }

    std::size_t read()
    {
        static const Pattern name(R"(Name: +(\S+))");
        static const Pattern ns(R"(^Name: +\S+\s+Namespace: +([a-z\d][\w-]*)\s)");
        const std::string_view text = before(m_region.text.substr(m_region.from), "Events:");
        m_object = {};
        copy(m_object, "metadata.name", name, text);
        copy(m_object, "metadata.namespace", ns, text);
        if (contains(text, "Roles:"))
            readNode(text);
        else if (contains(text, "StrategyType:"))
            setKind(m_object, kinds::Deployment, m_object.span);
        else if (contains(text, "Containers:") && contains(text, "Node:"))
            readPod(text);
        readConditions(after(text, "Conditions:"));
        return m_end;
    }

private:
    Span note(std::string_view part)
    {
        m_end = std::max(m_end, m_region.spanOf(part).end);
        return m_region.spanOf(part);
    }

    void copy(Field& into, std::string_view path, const Pattern& pattern, std::string_view text,
              ValueType type = ValueType::String)
    {
        if (const auto match = pattern.find(text))
            into.set(path,
                     lowerCase((*match)[1]) == "true" || lowerCase((*match)[1]) == "false" ? lowerCase((*match)[1])
                                                                                           : std::string((*match)[1]),
                     note((*match)[0]), type);
    }

    void readNode(std::string_view text)
    {
        static const Pattern unschedulable(R"(Unschedulable: +(true))");
        static const Pattern label(R"((node-role\.kubernetes\.io/[\w-]+)=())");
        static const Pattern annotation(
            R"((machineconfiguration\.openshift\.io/\w+): +((?!\S+/\S+:\s)\S(?:(?! \S+\.\w+/\S+:\s| CreationTimestamp:).)*))");
        setKind(m_object, kinds::Node, m_object.span);
        copy(m_object, "spec.unschedulable", unschedulable, text, ValueType::Bool);
        for (const auto& [path, pattern] :
             {std::pair("metadata.labels", &label), std::pair("metadata.annotations", &annotation)}) {
            for (const Pattern::Match& m : pattern->findAll(text))
                m_object.make(path, note(m[0]))
                    .children.push_back({std::string(m[1]), ValueType::String, std::string(m[2]), note(m[0]), {}});
        }
    }

    void readPod(std::string_view text)
    {
        static const Pattern node(R"(\sNode: +([a-z\d][^\s/]*))");
        static const Pattern phase(R"(Status: +(Pending|Running|Succeeded|Failed|Unknown))");
        static const Pattern owner(R"(Controlled By: +(\w+)/(\S+))");
        static const Pattern container(
            R"((?s)(?<!\S)([a-z\d][\w-]*):\s+(?:Container ID:|Image:).*?Restart Count: +(\d+))");
        setKind(m_object, kinds::Pod, m_object.span);
        copy(m_object, "spec.nodeName", node, text);
        copy(m_object, "status.phase", phase, text);
        if (const auto m = owner.find(text)) {
            Field& reference = m_object.append("metadata.ownerReferences", note((*m)[0]));
            setKind(reference, kindNamed((*m)[1]), reference.span);
            reference.set("name", (*m)[2], reference.span);
            reference.set("controller", "true", reference.span, ValueType::Bool);
        }
        const std::size_t mainContainers
            = text.find("Containers:", contains(text, "Init Containers:") ? text.find("Init Containers:") + 6 : 0);
        for (const Pattern::Match& m : container.findAll(text)) {
            const bool isInit = std::size_t(m[0].data() - text.data()) < mainContainers;
            Field& status
                = m_object.append(isInit ? "status.initContainerStatuses" : "status.containerStatuses", note(m[0]));
            status.set("name", m[1], note(m[1]));
            status.set("restartCount", m[2], note(m[2]), ValueType::Number);
            readContainer(status, m[0]);
        }
    }

    void readContainer(Field& status, std::string_view text)
    {
        static const Pattern image(R"(Image: +(\S+))");
        static const Pattern ready(R"(Ready: +(True|False))");
        static const Pattern state(R"((?s)(Last )?State: +(Waiting|Running|Terminated)(.*?)(?=Last State:|Ready:))");
        static const Pattern reason(R"(Reason: +(\w+))");
        static const Pattern exitCode(R"(Exit Code: +(\d+))");
        copy(status, "image", image, text);
        copy(status, "ready", ready, text, ValueType::Bool);
        for (const Pattern::Match& m : state.findAll(text)) {
            Field& detail = status.make(concat(m[1].empty() ? "state." : "lastState.", lowerCase(m[2])), note(m[0]));
            copy(detail, "reason", reason, m[3]);
            copy(detail, "exitCode", exitCode, m[3], ValueType::Number);
            detail.set("startedAt", timeOf(after(m[3], "Started:")), detail.span);
            detail.set("finishedAt", timeOf(after(m[3], "Finished:")), detail.span);
        }
    }

    void readConditions(std::string_view text)
    {
        static const Pattern row(
            R"(\G\s+(?:Type +Status(?: +(?:Last\w+|Reason|Message))*\s+(?:-+\s+)*)?\K([A-Z]\w+) +(True|False|Unknown))"
            R"((?: +\w{3}, [^,]+?\d{4}(?= +\w{3},) +(\w{3}, \d+ \w+ \d+ \S+ \S+))?(?: +(?![A-Z]\w+ +(?:True|False|Unknown)\b)([A-Z]\w+)(?![:\w]))?)"
            R"((?(3)(?: +((?:(?! +[A-Z]\w+ +(?:True|False|Unknown) | Addresses:).)+))?))");
        for (std::size_t at = 0; const auto m = row.find(text, at);) {
            const Span span = note((*m)[0]);
            Field& condition = m_object.append("status.conditions", span);
            condition.set("lastTransitionTime", timeOf((*m)[3]), span);
            for (const auto& [key, group] :
                 {std::pair("message", 5U), std::pair("reason", 4U), std::pair("status", 2U), std::pair("type", 1U)})
                condition.set(key, trimmed((*m)[group]), span);
            at = span.end - m_region.offsetOf(text);
        }
    }

    const Region& m_region;
    Field& m_object;
    std::size_t m_end;
};

} // namespace

std::size_t addWorkloadDescription(const Region& region, Field& object)
{
    return Description(region, object).read();
}

} // namespace gs::paste
