#include "core/parse/paste/ShellCommand.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs::paste {

namespace {

constexpr std::string_view prompt
    = R"((?:(?:\[[^\]\n]{1,80}\] ?[#$]|[\w.@:~/-]{0,80}[#$%]|❯|λ|➜ +\S+|PS [^>\n]{1,80}>|\+) +|[#$]|[A-Z]:\\[^>\n]{0,80}> *))"
      // What is typed before the client says nothing about the output, so it counts as part of the prompt.
      R"((?:(?:sudo|time|watch(?: +-\w+(?: +\d+)?)*|date(?: +-\w+)? *(?:;|&&)|[A-Z_]+=\S+) +)*)";
constexpr std::string_view client = R"((?:[\w.~/-]{0,80}[/\\])?(?:oc|kubectl|omc|omg|k)(?:\.exe)? +)";
constexpr std::size_t longestCommand = 4000;

bool takesValue(std::string_view flag)
{
    static const Pattern flags(
        R"(^(?:-[nolcpfL]|--(?:namespace|output|selector|container|patch|type|tail|since|since-time|sort-by)"
        R"(|field-selector|context|kubeconfig|to|to-image|filename|as))$)");
    return flags.matches(flag);
}

/// Where line breaks are lost, a command ends where something starts that no one types as an argument.
bool startsOutput(std::string_view rest)
{
    static const Pattern output(
        R"(^(?:[{\[]\s|\[?\{"|[IWEF]?\d{4} \d\d:|\d{4}-\d\d-\d\dT|[\w.-]+:(?:\s|$)|[A-Z]|\.\.\.|[#$%] |- |time="|\S+ (?:patched|created|deleted)\b))");
    // A kind may be typed with a capital, but "NAMESPACE" heads a table.
    return output.matches(rest)
        && (rest.starts_with("NAME") || kindNamed(rest.substr(0, rest.find_first_of(" /\n"))).name.empty());
}

std::string takeWord(std::string_view text, std::size_t& at)
{
    std::string word;
    for (; at < text.size() && !isSpace(text[at]); ++at) {
        const std::size_t close = text[at] == '\'' || text[at] == '"' ? text.find(text[at], at + 1) : text.npos;
        if (close == text.npos) {
            word += text[at];
        } else {
            word += text.substr(at + 1, close - at - 1);
            at = close;
        }
    }
    return word;
}

/// Splits a command into words, and sets `end` to where it stops.
std::vector<std::string> takeWords(std::string_view text, std::size_t& end)
{
    std::vector<std::string> words;
    bool wantsPattern = false;
    for (std::size_t at = 0; at < text.size() && text[at] != '\n';) {
        const bool isValue = wantsPattern || (!words.empty() && takesValue(words.back()));
        if (!words.empty() && !isValue && startsOutput(text.substr(at)))
            break;
        words.push_back(takeWord(text, at));
        end = at;
        wantsPattern = words.back().ends_with("grep")
            || (wantsPattern && (words.back().starts_with('-') || parseInteger(words.back())));
        if (words.back() == "\\" && text.substr(at).starts_with('\n')) {
            words.pop_back();
            ++at;
        }
        at = std::min(text.find_first_not_of(" \t\r", at), text.size());
    }
    return words;
}

std::vector<Kind> kindsNamed(std::string_view list)
{
    std::vector<Kind> named;
    for (const std::string_view word : split(list, ",")) {
        if (word == "all")
            named.insert(named.end(),
                         {kinds::Pod, kinds::Service, kinds::DaemonSet, kinds::Deployment, kinds::ReplicaSet,
                          kinds::StatefulSet, kinds::Job, kinds::CronJob, kinds::Route});
        else if (const Kind kind = kindNamed(word); !kind.name.empty())
            named.push_back(kind);
    }
    return named;
}

void interpret(ShellCommand& command, const std::vector<std::string>& words)
{
    static const Pattern filter(R"(^\|?(?:[ezf]?grep|rg|awk|sed|head|tail|findstr|Select-String)$)");
    static const Pattern isClient(concat("^", client));
    std::vector<std::string_view> plain;
    bool piped = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        piped = piped || word.starts_with('|') || word.starts_with('>') || word == "--" || word == ";" || word == "&&";
        command.filtered = command.filtered || filter.matches(word) || contains(word, "|grep");
        if (piped)
            continue;
        if (!word.starts_with('-')) {
            plain.push_back(before(word, "|"));
            piped = contains(word, "|");
            continue;
        }
        const bool logFlag = plain.size() > 1 && plain[1] == "logs" && (word == "-f" || word == "-p");
        const bool separate = takesValue(word) && !logFlag && i + 1 < words.size();
        const bool attached = word.size() > 2 && word[1] != '-' && word[2] != '=';
        const std::string_view flag = attached ? word.substr(0, 2) : before(word, "=");
        const std::string_view value = separate ? words[++i] : attached ? word.substr(2) : after(word, "=");
        command.allNamespaces = command.allNamespaces || flag == "-A" || flag == "--all-namespaces";
        command.selects = command.selects || flag == "-l" || flag.ends_with("selector") || flag == "-f";
        if (value.starts_with("custom-columns="))
            command.customColumns = after(value, "=");
        else if (flag == "-n" || flag == "--namespace")
            command.target.ns = value;
        else if (flag == "-c" || flag == "--container")
            command.container = value;
        else if ((flag == "-l" || flag == "--selector") && command.container.empty())
            command.container = after(value, "="); // by habit a component's label and its container have one name
        else if (flag == "--previous" || (logFlag && flag == "-p"))
            command.previous = true;
        else if (flag == "-p" || flag == "--patch")
            command.patch = value;
    }
    if (plain.size() < 2 || !isClient.matches(concat(plain[0], " ")))
        return;
    plain.erase(plain.begin(), plain.begin() + (plain[1] == "adm" && plain.size() > 2 ? 2 : 1));
    command.verb = plain[0];

    Kind kind = command.verb == "upgrade" ? kinds::ClusterVersion : command.verb == "logs" ? kinds::Pod : Kind();
    for (std::size_t i = 1; i < plain.size() && command.verb != "upgrade"; ++i) {
        if (contains(plain[i], "/")) {
            kind = kindNamed(before(plain[i], "/"));
            command.names.emplace_back(after(plain[i], "/"));
        } else if (i == 1 && command.verb != "logs" && command.verb != "project") {
            command.kinds = kindsNamed(plain[i]);
            kind = contains(plain[i], ",") ? Kind() : kindNamed(plain[i]);
        } else {
            command.names.emplace_back(plain[i]);
        }
    }
    // Output that does not name its object could be that of any of several.
    const bool namesOne = !command.names.empty() && (command.names.size() == 1 || command.verb != "get");
    const std::string name = kind == kinds::ClusterVersion ? "version" : namesOne ? command.names[0] : "";
    command.target = ObjectRef::of(kind, command.target.ns, name);
}

} // namespace

Kind kindNamed(std::string_view word)
{
    static constexpr std::array<std::pair<std::string_view, Kind>, 35> shortNames{{
        {"po", kinds::Pod},
        {"no", kinds::Node},
        {"ns", kinds::Namespace},
        {"ev", kinds::Event},
        {"svc", kinds::Service},
        {"ep", kinds::Endpoints},
        {"pv", kinds::PersistentVolume},
        {"pvc", kinds::PersistentVolumeClaim},
        {"sc", kinds::StorageClass},
        {"quota", kinds::ResourceQuota},
        {"limits", kinds::LimitRange},
        {"rc", kinds::ReplicationController},
        {"cj", kinds::CronJob},
        {"hpa", kinds::HorizontalPodAutoscaler},
        {"dc", kinds::DeploymentConfig},
        {"netpol", kinds::NetworkPolicy},
        {"cm", kinds::ConfigMap},
        {"deploy", kinds::Deployment},
        {"ds", kinds::DaemonSet},
        {"rs", kinds::ReplicaSet},
        {"sts", kinds::StatefulSet},
        {"co", kinds::ClusterOperator},
        {"cv", kinds::ClusterVersion},
        {"mcp", kinds::MachineConfigPool},
        {"mc", kinds::MachineConfig},
        {"csv", kinds::ClusterServiceVersion},
        {"csvs", kinds::ClusterServiceVersion},
        {"sub", kinds::Subscription},
        {"subs", kinds::Subscription},
        {"ip", kinds::InstallPlan},
        {"catsrc", kinds::CatalogSource},
        {"og", kinds::OperatorGroup},
        {"pdb", kinds::PodDisruptionBudget},
        {"csr", kinds::CertificateSigningRequest},
        {"crd", kinds::CustomResourceDefinition},
    }};
    const std::string name = lowerCase(before(word, "."));
    for (const auto& [shortName, kind] : shortNames) {
        if (name == shortName)
            return kind;
    }
    for (const Kind kind : kinds::all) {
        if (name == lowerCase(kind.name) || name == pluralOf(kind.name))
            return kind;
    }
    return {};
}

bool isClusterScoped(Kind kind)
{
    return kind.group == kinds::ClusterVersion.group || kind.group == kinds::MachineConfig.group
        || kind.group == kinds::ClusterExtension.group || kind.group.starts_with("api") || kind == kinds::Node
        || kind == kinds::Namespace || kind == kinds::PersistentVolume || kind == kinds::StorageClass
        || kind == kinds::CertificateSigningRequest;
}

bool hasPromptLine(std::string_view text)
{
    static const Pattern line(concat(R"((?m)^(?:[\w.@~-]+ ){0,2})", prompt, client, "[a-z-]"));
    return line.matches(text);
}

std::vector<ShellCommand> findCommands(std::string_view text)
{
    // A prompt may stand in mid-line. Without one, only a client at the start of a line counts. A command that we do
    // not know counts too after an unmistakable prompt, lest its output go to the command before it.
    static const Pattern start(concat(
        R"((?m)(?:(?:^(?:[\w.@~-]+ ){0,2}|(?<=\s)))", prompt, "(?=", client,
        R"(|(?:cat|opm|etcdctl|[ez]?grep|tail|head|jq|journalctl|systemctl) ))",
        R"(|^[ \t]*(?:\[[^\]\n]{1,80}\] ?[#$]|[\w.@:~/-]{0,80}\$|❯) +(?=[a-z./]))",
        // Messages quote commands too, so one in mid-sentence must introduce what follows.
        R"(|`(?=(?:oc|kubectl|omc) [^`\n]+`[ a-z]{0,30}:[ \t]*$))",
        R"(|^[ \t]*(?:\d+[.,)] *)?(?:\*\*)?`?(?=(?:oc|kubectl|omc) +(?:-|get |describe |logs |adm |patch |delete ))))"));
    std::vector<ShellCommand> commands;
    std::string project;
    for (auto match = start.find(text); match;) {
        const auto begin = std::size_t(match->front().data() - text.data());
        const std::size_t wordsAt = begin + match->front().size();
        std::size_t length = 0;
        ShellCommand command;
        interpret(command, takeWords(before(before(text.substr(wordsAt, longestCommand), "`"), "**"), length));
        command.span = {begin, wordsAt + std::max<std::size_t>(length, 1)};
        if (command.verb == "project")
            project = command.target.name;
        if (command.target.ns.empty())
            command.target.ns = project;
        match = start.find(text, command.span.end);
        commands.push_back(std::move(command));
    }
    return commands;
}

} // namespace gs::paste
