#include "core/parse/paste/PodLogText.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <map>

namespace gs::paste {

namespace {

/// What the client says above a log. The groups are the pod and the container that it chose.
const Pattern& clientNotes()
{
    static const Pattern notes(
        R"re(\G[`*]*(?:\s*(?:Found \d+ pods, using pod/(\S+)|Default(?:ed|ing) container (?:name to )?"?([\w-]+).*))*\s*)re");
    return notes;
}

/// Whether the person speaks again, or has pasted something else. A closing fence leaves two blank lines.
bool endsLog(std::string_view line, int blanksAbove)
{
    static const Pattern other(
        R"(^(?:\d+[.)] +[A-Z]|NAME(?:SPACE)? +[A-Z]+ |LAST SEEN )|Cluster operator \S+ \w+ is (?:True|False|Unknown) with )");
    static const Pattern afterBlank(
        R"(^(?:(?:I|I'\w+|A|[A-Z][a-z']+),? [a-z']+,? [a-z]+\b|[A-Z][a-z]+(?: \w+)*[.?!]$|(?:Thanks|Regards|And|But|Any)\b|Name: +\S+$|apiVersion: |Events:))");
    static const Pattern programs(
        R"(^(?:\s|goroutine \d|Traceback |During handling of|The above exception|Exception in thread|Caused by|Usage:|Node\.js v)"
        R"(|(?i:error|fatal|panic|failed|unable|cannot|could not)\b|[IWEF]\d{4} |\d{4}-\d\d-\d\d))");
    return other.matches(line)
        || (blanksAbove > 0 && !programs.matches(line) && (blanksAbove > 1 || afterBlank.matches(line)));
}

struct ShownPod {
    std::set<std::string> namespaces;
    std::string container; ///< The one that the client takes by default.
};

using ShownPods = std::map<std::string, ShownPod, std::less<>>;

ShownPods podsIn(const std::vector<Piece>& pieces)
{
    ShownPods pods;
    for (const Piece& piece : pieces) {
        for (const Fragment& fragment : piece.fragments) {
            const Field& object = fragment.object;
            if (object.textAt("kind") != kinds::Pod.name)
                continue;
            const std::string_view name = object.textAt("metadata.name");
            ShownPod& pod = pods[std::string(name.empty() ? piece.command.target.name : name)];
            if (const std::string_view ns = object.textAt("metadata.namespace");
                !ns.empty() || !piece.command.target.ns.empty())
                pod.namespaces.emplace(ns.empty() ? piece.command.target.ns : ns);
            if (const Field* containers = object.find("spec.containers");
                containers && containers->children.size() == 1)
                pod.container = containers->children[0].textAt("name");
        }
    }
    return pods;
}

/// The only pod that has the name which its workload would give it.
std::string onlyPodOf(const ObjectRef& workload, const ShownPods& pods)
{
    static const Pattern ofDeployment(R"(^[b-df-hj-np-tv-z\d]{5,10}-[a-z\d]{5}$)");
    static const Pattern ofOthers(R"(^(?:[b-df-hj-np-tv-z\d]{5}|\d+(?:-[a-z\d]{5})?)$)");
    constexpr int mostTried = 200;
    const std::string prefix = workload.name + "-";
    std::string found;
    int tried = 0;
    for (auto it = pods.lower_bound(prefix); it != pods.end() && it->first.starts_with(prefix); ++it) {
        const auto& [name, pod] = *it;
        const bool matches = (workload.ns.empty() || pod.namespaces.empty() || pod.namespaces.contains(workload.ns))
            && (workload.is(kinds::Deployment) ? ofDeployment : ofOthers)
                   .matches(std::string_view(name).substr(prefix.size()));
        if (++tried > mostTried || (matches && !found.empty()))
            return {};
        if (matches)
            found = name;
    }
    return found;
}

} // namespace

std::optional<Span> outputOfLogs(const Region& region)
{
    static const Pattern noLog(
        R"(^(?:Error from server|Unable to connect to the server|The connection to the server|No resources found|unable to retrieve container logs)"
        R"(|error: (?:[Yy]ou must|expected|a container name|container \S+ is not valid|the server|error from server|timed out waiting)|[A-Za-z][a-z]* [a-z ]+:$))");
    if (region.command.verb != "logs" || region.from != region.command.span.end)
        return std::nullopt;
    const auto notes = clientNotes().find(region.text, region.from);
    // Where line breaks are lost, only headers tell a log from what follows it.
    if (!notes || !contains(notes->front(), "\n"))
        return std::nullopt;
    const std::size_t begin = region.spanOf(notes->front()).end;
    Span span{begin, begin};
    int blanks = contains(notes->front(), "\n\n") ? 1 : 0;
    for (std::size_t at = begin; at < region.text.size(); at = region.lineEnd(at) + 1) {
        const std::string_view line = region.text.substr(at, region.lineEnd(at) - at);
        if (trimmed(line).empty()) {
            ++blanks;
            continue;
        }
        if (endsLog(line, std::exchange(blanks, 0)) || (at == begin && noLog.matches(line)))
            break;
        span.end = region.spanOf(trimmed(line)).end;
    }
    return span.end > begin ? std::optional(span) : std::nullopt;
}

void tieLogsToPods(std::string_view text, std::vector<Piece>& pieces)
{
    std::optional<ShownPods> pods;
    for (Piece& piece : pieces) {
        ShellCommand& command = piece.command;
        if (piece.form != PasteForm::Log || command.verb != "logs" || command.target.name.empty())
            continue;
        if (!pods)
            pods = podsIn(pieces);
        const auto notes = clientNotes().find(text, command.span.end).value_or(Pattern::Match(3));
        if (!command.target.is(kinds::Pod)) {
            if (const std::string pod = notes[1].empty() ? onlyPodOf(command.target, *pods) : std::string(notes[1]);
                !pod.empty())
                command.target = ObjectRef::of(kinds::Pod, command.target.ns, pod);
        }
        if (command.container.empty())
            command.container = command.names.size() == 2 ? command.names[1] : notes[2];
        const auto shown = command.target.is(kinds::Pod) ? pods->find(command.target.name) : pods->end();
        if (shown == pods->end())
            continue;
        if (command.target.ns.empty() && shown->second.namespaces.size() == 1)
            command.target.ns = *shown->second.namespaces.begin();
        if (command.container.empty())
            command.container = shown->second.container;
    }
}

} // namespace gs::paste
