#include "core/parse/paste/StatedAge.h"
#include "core/parse/paste/describe/Layouts.h"

namespace gs::paste::describe {

namespace {

/// A quantity and its share of the node.
constexpr std::string_view share = R"([ \t]+(\d\S*) \(-?\d+%\))";

void asTaints(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern taint(R"((?<!\S)([\w./-]++)(?:=([\w.-]*))?:(\w+))");
    fillList(into, path, entry, taint, {{"key"}, {"value"}, {"effect"}});
}

void asAddresses(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern address(R"((?<!\S)(\w+):[ \t]+(\S+))");
    fillList(into, path, entry, address, {{"type"}, {"address"}});
}

void asPods(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern count(R"(^\((\d+) in total\))");
    static const Pattern row(
        concat(R"((?<!\S)(\S++)[ \t]+(\S++))", share, share, share, share, R"((?:[ \t]+((?:\d+[smhdy])+)(?!\S))?)"));
    fillFrom(into, &entry, count, {{"described.podCount", as::number}});
    fillList(
        into, path, entry, row,
        {{"namespace"}, {"name"}, {"requests.cpu"}, {"limits.cpu"}, {"requests.memory"}, {"limits.memory"}, {ageKey}});
}

void asAllocated(Field& into, std::string_view path, const Entry& entry)
{
    static const Pattern oneRow(concat(R"(--\s*?)", share, share, share, share));
    static const Pattern row(R"((?<!\S)([a-z][\w./-]*+)[ \t]+(\d\S*)(?: \(-?\d+%\))?[ \t]+(\d\S*)(?: \(-?\d+%\))?)");
    Field& allocated = into.make(path, entry.span);
    if (fillFrom(allocated, &entry, oneRow, {{"requests.cpu"}, {"limits.cpu"}, {"requests.memory"}, {"limits.memory"}}))
        return;
    for (const auto& m : row.findAll(entry.value)) {
        const Span span = entry.spanOf(m[0]);
        addString(allocated.make("requests", span), m[1], m[2], span);
        addString(allocated.make("limits", span), m[1], m[3], span);
    }
}

} // namespace

void readNode(Field& object, Entries entries)
{
    readPlaces(object, entries,
               {{"Taints", "spec.taints", asTaints},
                {"Unschedulable", "spec.unschedulable", as::flag},
                {"PodCIDR", "spec.podCIDR"},
                {"PodCIDRs", "spec.podCIDRs", as::words},
                {"ProviderID", "spec.providerID"},
                {"Conditions", "status.conditions", as::conditions},
                {"Addresses", "status.addresses", asAddresses},
                {"Capacity", "status.capacity", as::pairs},
                {"Allocatable", "status.allocatable", as::pairs},
                {"Machine ID", "status.nodeInfo.machineID"},
                {"System UUID", "status.nodeInfo.systemUUID"},
                {"Boot ID", "status.nodeInfo.bootID"},
                {"Kernel Version", "status.nodeInfo.kernelVersion"},
                {"OS Image", "status.nodeInfo.osImage", as::text},
                {"Operating System", "status.nodeInfo.operatingSystem"},
                {"Architecture", "status.nodeInfo.architecture"},
                {"Container Runtime Version", "status.nodeInfo.containerRuntimeVersion"},
                {"Kubelet Version", "status.nodeInfo.kubeletVersion"},
                {"Kube-Proxy Version", "status.nodeInfo.kubeProxyVersion"},
                {"Non-terminated Pods", "described.pods", asPods},
                {"Allocated resources", "described.allocated", asAllocated}});
}

} // namespace gs::paste::describe
