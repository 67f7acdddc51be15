#include "core/parse/paste/describe/Layouts.h"

namespace gs::paste::describe {

namespace {

void asAddresses(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern address(R"((?<![^\s,])([\da-f]*[.:][\da-f.:]+))");
    fillList(into, path, entry, address, {{"ip"}});
}

void asPortTable(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern row(R"((?<!\S)(\S++)[ \t]+(\d+)[ \t]+(TCP|UDP|SCTP))");
    fillList(into, path, entry, row, {{"name"}, {"port", as::number}, {"protocol"}});
}

void asBalancerAddresses(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern address(R"((?<![^\s,])(?:([\d.]+|[\da-f]*:[\da-f:]+)|(\w[\w.-]+))(?![^\s,]))");
    fillList(into, path, entry, address, {{"ip"}, {"hostname"}});
}

/// Below the requested host, each router says what it made of the route.
void readAdmissions(Field& route, const Entry& entry)
{
    static const Pattern verdict(
        R"((?:([\w.-]+\.[\w-]+) )?(exposed on|rejected by) router ([\w.-]+):?(?: +\(host ([^\s)]+)\))?(?: *([A-Z]\w+)(?: \([^)\n]*\))?(?:\n\s*+(?!.* router \S)(.+))?)?)");
    for (const auto& m : verdict.findAll(entry.value)) {
        const Span span = entry.spanOf(m[0]);
        const std::string host(m[1].empty() ? entry.word() : m[1]);
        Field& ingress = route.append("status.ingress", span);
        ingress.set("host", host, span);
        ingress.set("routerName", m[3], span);
        ingress.set("routerCanonicalHostname", m[4], span);
        Field& condition = ingress.append("conditions", span);
        condition.set("type", "Admitted", span);
        condition.set("status", m[2] == "exposed on" ? "True" : "False", span);
        condition.set("reason", m[5], span);
        condition.set("message", m[6], span);
    }
}

} // namespace

void readService(Field& object, Entries entries)
{
    static const Pattern port(R"(^(?:(\S+)[ \t]+)?(\d+)/(\w+))");
    static const Pattern target(R"(([\w-]+)/[A-Z]+)");
    readPlaces(object, entries,
               {{"Selector", "spec.selector", as::labels},
                {"Type", "spec.type"},
                {"IP Family Policy", "spec.ipFamilyPolicy"},
                {"IP Families", "spec.ipFamilies", as::words},
                {"IP", "spec.clusterIP"},
                {"IPs", "spec.clusterIPs", as::words},
                {"External IPs", "spec.externalIPs", as::words},
                {"External Name", "spec.externalName"},
                {"LoadBalancer Ingress", "status.loadBalancer.ingress", asBalancerAddresses},
                {"Session Affinity", "spec.sessionAffinity"},
                {"External Traffic Policy", "spec.externalTrafficPolicy"},
                {"Internal Traffic Policy", "spec.internalTrafficPolicy"}});
    for (const Entries group : groupsOf(entries, "Port")) {
        Field item;
        if (!fillFrom(item, group.data(), port, {{"name"}, {"port", as::number}, {"protocol"}}))
            continue;
        fillFrom(item, find(group, "TargetPort"), target, {{"targetPort", as::number}});
        fillFrom(item, find(group, "NodePort"), target, {{"nodePort", as::number}});
        readPlaces(item, group, {{"AppProtocol", "appProtocol"}});
        if (const Entry* endpoints = find(group, "Endpoints")) {
            Field& behind = object.append("described.endpoints", endpoints->span);
            behind.set("port", item.textAt("port"), endpoints->span, ValueType::Number);
            behind.set("protocol", item.textAt("protocol"), endpoints->span);
            as::words(behind, "addresses", *endpoints);
        }
        addItem(object, "spec.ports", std::move(item));
    }
}

void readEndpoints(Field& object, Entries entries)
{
    if (const Entry* heading = find(entries, "Subsets"))
        makeEmpty(object, "subsets", heading->span, ValueType::List);
    for (const Entries group : groupsOf(entries, "Addresses")) {
        Field subset;
        readPlaces(subset, group,
                   {{"Addresses", "addresses", asAddresses},
                    {"NotReadyAddresses", "notReadyAddresses", asAddresses},
                    {"Ports", "ports", asPortTable}});
        addItem(object, "subsets", std::move(subset));
    }
}

void readRoute(Field& object, Entries entries)
{
    readPlaces(object, entries,
               {{"Requested Host", "spec.host"},
                {"Path", "spec.path"},
                {"TLS Termination", "spec.tls.termination"},
                {"Insecure Policy", "spec.tls.insecureEdgeTerminationPolicy"},
                {"Endpoint Port", "spec.port.targetPort", as::number}});
    if (const Entry* host = find(entries, "Requested Host"))
        readAdmissions(object, *host);
    for (const Entries group : groupsOf(entries, "Service")) {
        const Span span = group[0].span;
        Field& backend
            = object.find("spec.to") ? object.append("spec.alternateBackends", span) : object.make("spec.to", span);
        backend.set("kind", "Service", span);
        readPlaces(backend, group, {{"Service", "name"}, {"Weight", "weight", as::number}});
        if (const Entry* endpoints = find(group, "Endpoints"); endpoints && !endpoints->value.starts_with("<error"))
            as::words(object.append("described.endpoints", endpoints->span), "addresses", *endpoints);
    }
}

} // namespace gs::paste::describe
