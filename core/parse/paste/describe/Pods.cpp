#include "core/parse/paste/describe/Layouts.h"

#include <QByteArray>

namespace gs::paste::describe {

namespace {

void asProbe(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern http(R"(^http-get (\w+)://([^\s:/]*)(?::([\w-]+))?(\S*))");
    static const Pattern tcp(R"(^tcp-socket (\S*):([\w-]+))");
    static const Pattern grpc(R"(^grpc <pod>:(\d+) +(?:(?!delay=)(\S+))?)");
    static const Pattern exec(R"((?s)^exec \[(.*)\] delay=)");
    static const Pattern timing(
        R"(delay=(\d+)s timeout=(\d+)s period=(\d+)s (?:#success|successThreshold)=(\d+) (?:#failure|failureThreshold)=(\d+))");
    Field& probe = into.make(path, entry.span);
    if (const auto m = http.find(entry.value)) {
        probe.set("httpGet.scheme", (*m)[1] == "https" ? "HTTPS" : "HTTP", entry.span);
        probe.set("httpGet.host", (*m)[2], entry.span);
        probe.set("httpGet.port", (*m)[3], entry.span, parseInteger((*m)[3]) ? ValueType::Number : ValueType::String);
        // The path is printed as part of a URL, in which its query is escaped.
        probe.set("httpGet.path",
                  QByteArray::fromPercentEncoding(QByteArray::fromStdString(std::string((*m)[4]))).toStdString(),
                  entry.span);
    }
    fillFrom(probe, &entry, tcp, {{"tcpSocket.host"}, {"tcpSocket.port", as::number}});
    fillFrom(probe, &entry, grpc, {{"grpc.port", as::number}, {"grpc.service"}});
    fillFrom(probe, &entry, exec, {{"exec.command", as::words}});
    fillFrom(probe, &entry, timing,
             {{"initialDelaySeconds", as::number},
              {"timeoutSeconds", as::number},
              {"periodSeconds", as::number},
              {"successThreshold", as::number},
              {"failureThreshold", as::number}});
}

void asVariables(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern secret(R"(^<set to the key '([^']*)' in secret '([^']*)'>(?:\s+Optional: (true))?)");
    static const Pattern configMap(R"(^<set to the key '([^']*)' of config map '([^']*)'>(?:\s+Optional: (true))?)");
    static const Pattern field(R"(\((v1|):((?:metadata|spec|status)\.\S+)\)$)");
    static const Pattern resource(R"(^\S+(?: allocatable)? \(((?:limits|requests)\.\S+)\)$)");
    Field& list = makeEmpty(into, path, entry.span, ValueType::List);
    for (const Entry& pair : pairsIn(entry)) {
        Field& variable = list.children.emplace_back();
        variable.set("name", pair.key, pair.span);
        if (!fillFrom(variable, &pair, secret,
                      {{"valueFrom.secretKeyRef.key"},
                       {"valueFrom.secretKeyRef.name"},
                       {"valueFrom.secretKeyRef.optional", as::flag}})
            && !fillFrom(variable, &pair, configMap,
                         {{"valueFrom.configMapKeyRef.key"},
                          {"valueFrom.configMapKeyRef.name"},
                          {"valueFrom.configMapKeyRef.optional", as::flag}})
            && !fillFrom(variable, &pair, field, {{"valueFrom.fieldRef.apiVersion"}, {"valueFrom.fieldRef.fieldPath"}})
            && !fillFrom(variable, &pair, resource, {{"valueFrom.resourceFieldRef.resource"}})) {
            std::vector<std::string> lines;
            for (const std::string_view line : split(pair.value, "\n"))
                lines.emplace_back(trimmed(line));
            variable.set("value", join(lines, "\n"), pair.span);
        }
    }
}

void asVariableSources(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern row(
        R"((?<!\S)(\S+)\s+(?:ConfigMap|Secret)(?: with prefix '([^']*)')?\s+Optional: (?:(true)|false))");
    for (const auto& m : row.findAll(entry.value)) {
        const std::string source = trimmed(m[0].substr(m[1].size())).starts_with('S') ? "secretRef" : "configMapRef";
        fill(into.append(path, entry.spanOf(m[0])), entry, m,
             {{source + ".name"}, {"prefix"}, {source + ".optional", as::flag}});
    }
}

void asTrue(Field& into, std::string_view path, const Entry& entry)
{
    into.set(path, "true", entry.span, ValueType::Bool);
}

void asMounts(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern row(R"re((?<!\S)(\S+) from (\S+) \((?:(ro)|rw)(?:,path="([^"]*)")?)re");
    fillList(into, path, entry, row, {{"mountPath"}, {"name"}, {"readOnly", asTrue}, {"subPath"}});
}

void asTolerations(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern row(
        R"((?<!\S)(?=[\w:])(?!op=)([\w./-]*+)(?:=([\w.-]*+))?(?::(\w+))?(?: op=(Exists))?(?: for (-?\d+)s)?(?!\S)|(?<!\S)op=Exists)");
    Field& list = makeEmpty(into, path, entry.span, ValueType::List);
    for (const auto& m : row.findAll(entry.value)) {
        const Span span = entry.spanOf(m[0]);
        Field& toleration = list.children.emplace_back(Field{.span = span});
        fill(toleration, entry, m, {{"key"}, {"value"}, {"effect"}, {"operator"}, {"tolerationSeconds", as::number}});
        // Old clients leave the operator out. Without a key it can only be Exists.
        if (m[1].empty() || !m[2].empty())
            toleration.set("operator", m[1].empty() ? "Exists" : "Equal", span);
    }
}

void asSpread(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern row(
        R"((?<!\S)([^\s:]+):(\w+) when max skew (\d+) is exceeded(?: for selector ((?:[^\s(]| (?:not)?in \([^)]*\))+))?)");
    fillList(into, path, entry, row,
             {{"topologyKey"}, {"whenUnsatisfiable"}, {"maxSkew", as::number}, {"labelSelector", as::selector}});
}

void readPorts(Field& container, Entries entries)
{
    static const Pattern port(R"((\d+)/(\w+)(?: \(([\w-]+)\))?)");
    const Entries own = splitAt(entries, {"Port", "Ports"}).second;
    const Entries host = splitAt(entries, {"Host Port", "Host Ports"}).second;
    if (own.empty())
        return;
    fillList(container, "ports", own[0], port, {{"containerPort", as::number}, {"protocol"}, {"name"}});
    std::vector<Field>& ports = container.make("ports", own[0].span).children;
    const auto onHost = host.empty() ? std::vector<Pattern::Match>() : port.findAll(host[0].value);
    for (std::size_t i = 0; i < std::min(ports.size(), onHost.size()); ++i) {
        if (onHost[i][1] != "0")
            ports[i].set("hostPort", onHost[i][1], host[0].span, ValueType::Number);
    }
}

void readState(Field& status, std::string_view path, Entries entries)
{
    if (entries.empty() || entries[0].word().empty())
        return;
    const Entries details = splitAt(entries.subspan(1), {"Last State", "Ready", "Restart Count"}).first;
    const Span span{entries[0].span.begin, (details.empty() ? entries[0] : details.back()).span.end};
    readPlaces(status.make(concat(path, ".", lowerCase(entries[0].word())), span), details,
               {{"Reason", "reason"},
                {"Message", "message", as::text},
                {"Exit Code", "exitCode", as::number},
                {"Signal", "signal", as::number},
                {"Started", "startedAt", as::time},
                {"Finished", "finishedAt", as::time}});
}

void readContainer(Field& spec, Field& podStatus, std::string_view list, Entries entries)
{
    Field container;
    readPlaces(container, entries,
               {{containerKey, "name"},
                {"Image", "image"},
                {"Command", "command", as::lines},
                {"Args", "args", as::lines},
                {"Limits", "resources.limits", as::pairs},
                {"Requests", "resources.requests", as::pairs},
                {"Liveness", "livenessProbe", asProbe},
                {"Readiness", "readinessProbe", asProbe},
                {"Startup", "startupProbe", asProbe},
                {"Environment Variables from", "envFrom", asVariableSources},
                {"Environment", "env", asVariables},
                {"Environment Variables", "env", asVariables},
                {"Mounts", "volumeMounts", asMounts},
                {"Volume Mounts", "volumeMounts", asMounts}});
    readPorts(container, entries);
    if (!container.children.empty())
        addItem(spec, concat(list, "s"), std::move(container));
    if (splitAt(entries, {"State", "Last State", "Restart Count"}).second.empty())
        return;
    Field status;
    readPlaces(status, entries,
               {{containerKey, "name"},
                {"Container ID", "containerID"},
                {"Image", "image"},
                {"Image ID", "imageID"},
                {"Ready", "ready", as::flag},
                {"Restart Count", "restartCount", as::number}});
    readState(status, "state", splitAt(entries, {"State"}).second);
    readState(status, "lastState", splitAt(entries, {"Last State"}).second);
    addItem(podStatus, concat(list, "Statuses"), std::move(status));
}

void readContainers(Field& spec, Field& status, Entries entries)
{
    // In a text that is cut, whatever precedes the heading of the main containers is an init container.
    std::string_view list = find(entries, "Containers") ? "initContainer" : "container";
    while (!entries.empty()) {
        const std::string_view key = entries[0].key;
        if (key.ends_with("Containers"))
            list = key == "Containers"     ? "container"
                : key == "Init Containers" ? "initContainer"
                                           : "ephemeralContainer";
        const std::size_t size = 1
            + splitAt(entries.subspan(1), {containerKey, "Containers", "Init Containers", "Ephemeral Containers"})
                  .first.size();
        if (!find(entries.first(size), "Resources"))
            readContainer(spec, status, list, entries.first(size));
        entries = entries.subspan(size);
    }
}

} // namespace

void readPodSpec(Field& spec, Field& status, Entries entries)
{
    readPlaces(spec, entries,
               {{"Priority", "priority", as::number},
                {"Priority Class Name", "priorityClassName"},
                {"PriorityClassName", "priorityClassName"},
                {"Runtime Class Name", "runtimeClassName"},
                {"Service Account", "serviceAccountName"},
                {"Node-Selectors", "nodeSelector", as::labels},
                {"Tolerations", "tolerations", asTolerations},
                {"Topology Spread Constraints", "topologySpreadConstraints", asSpread}});
    const auto [containers, rest]
        = splitAt(entries, {"Conditions", "Volumes", volumeKey, "QoS Class", "Node-Selectors", "Volume Claims"});
    readContainers(spec, status, containers);
    if (const Entry* heading = find(rest, "Volumes"))
        makeEmpty(spec, "volumes", heading->span, ValueType::List);
    for (const Entries group :
         groupsOf(splitAt(rest, {"QoS Class", "Node-Selectors", "Volume Claims"}).first, volumeKey)) {
        Field volume;
        as::word(volume, "name", group[0]);
        readVolumeSource(volume, group);
        addItem(spec, "volumes", std::move(volume));
    }
}

void readPod(Field& object, Entries entries)
{
    static const Pattern node(R"(^([\w.-]+)/?([\da-f.:]*))");
    static const Pattern seconds(R"((\d+)s)");
    Field spec;
    Field status;
    readPodSpec(spec, status, entries);
    for (auto [key, part] : {std::pair("spec", &spec), std::pair("status", &status)}) {
        part->key = key;
        if (!part->children.empty())
            object.make(key, part->span) = std::move(*part);
    }
    const Entries top
        = splitAt(entries,
                  {"Init Containers", "Containers", containerKey, "State", "Last State", "Exit Code", "Volumes"})
              .first;
    if (find(top, "Status"))
        readPlaces(object, top,
                   {{"Status", "status.phase", as::phase},
                    {"Reason", "status.reason"},
                    {"Message", "status.message", as::text}});
    readPlaces(object, top,
               {{"Start Time", "status.startTime", as::time},
                {"IP", "status.podIP"},
                {"NominatedNodeName", "status.nominatedNodeName"}});
    readPlaces(object, entries,
               {{"Conditions", "status.conditions", as::conditions}, {"QoS Class", "status.qosClass"}});
    fillFrom(object, find(top, "Node"), node, {{"spec.nodeName"}, {"status.hostIP"}});
    fillFrom(object, find(top, "Termination Grace Period"), seconds,
             {{"metadata.deletionGracePeriodSeconds", as::number}});
    for (const Entry& entry : splitAt(top, {"IPs"}).second) {
        if (entry.key == "IP")
            as::word(object.append("status.podIPs", entry.span), "ip", entry);
    }
}

} // namespace gs::paste::describe
