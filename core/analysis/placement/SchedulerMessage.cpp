#include "core/analysis/placement/SchedulerMessage.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs::placement {

namespace {

constexpr std::size_t longestMessage = 16384;

struct Wording {
    Demand demand;
    Pattern pattern; ///< Its group, if it has one, is what the reason is about.
};

const std::vector<Wording>& wordings()
{
    using enum Demand;
    static const std::vector<Wording> all{
        {ClaimExists, Pattern(R"(persistentvolumeclaim \\*"([^"\\]+)\\*" (?:not found|is being deleted))")},
        {ClaimBound,
         Pattern(
             R"(unbound (?:immediate )?PersistentVolumeClaims|PersistentVolumeClaim is not bound|ephemeral volume controller|non-existent (?:pv|persistentvolume))")},
        {Uncordoned, Pattern("were unschedulable|NodeUnschedulable")},
        {Tolerated, Pattern(R"(taint \{([^}]*)\})")},
        {Spread, Pattern("topology spread")},
        {Tolerated, Pattern("taint|Taints")},
        {Healthy,
         Pattern(
             R"(were not ready|had (?:disk|memory|pid) pressure|unavailable network|out of disk|Node(?:NotReady|Under\w+|OutOfDisk|NetworkUnavailable))")},
        {VolumeReach,
         Pattern("volume node affinity|PersistentVolume.{1,4}s node affinity|volume zone|VolumeZone|VolumeNode")},
        {Selector, Pattern(R"(node (?:affinity|selector)|NodeSelector|NodeAffinity|prefilter result)")},
        {HostPort, Pattern("free ports|HostPorts")},
        {Room, Pattern(R"((?:Insufficient|Too many) ([\w./-]*\w))")},
        {VolumeUnshared, Pattern("ReadWriteOncePod|no available disk|NoDiskConflict")},
        {VolumeCount, Pattern("max volume count|MaxVolumeCount")},
        {VolumeAvailable, Pattern("persistent volumes to bind|enough free storage|VolumeBindingNoMatch")},
        {OthersAntiAffinity, Pattern("existing pods anti-affinity|ExistingPodsAntiAffinity")},
        {AntiAffinity, Pattern("anti-affinity|AntiAffinity|InterPodAffinity")},
        {PodAffinity, Pattern("pod affinity|PodAffinity")}};
    return all;
}

Obstacle reasonIn(std::string_view words)
{
    for (const Wording& wording : wordings()) {
        const auto match = wording.pattern.find(words);
        if (!match)
            continue;
        Obstacle reason{
            .demand = wording.demand, .what = std::string(match->size() > 1 ? (*match)[1] : ""), .stated = true};
        if (reason.demand == Demand::Tolerated) {
            const std::string_view value = trimmed(after(reason.what, ":"));
            reason.what = concat(trimmed(before(reason.what, ":")), value.empty() ? "" : "=", value);
            reason.demand = demandOfTaint(reason.what);
        }
        return reason;
    }
    return {.what = std::string(words), .stated = true};
}

std::string onOneSpacedLine(std::string_view text)
{
    return toQString(leftBytes(text, longestMessage)).simplified().toStdString();
}

const Pattern& opening()
{
    static const Pattern pattern(
        R"((?<![\w/])0/(\d{1,9})\s+nodes\s+are\s+available:?|No nodes are available that match all of the (?:following )?predicates:*|(no nodes available to schedule pods))");
    return pattern;
}

} // namespace

std::string_view SchedulerMessage::within(std::string_view text)
{
    const auto match = opening().find(text);
    const std::size_t at = match ? std::size_t(match->front().data() - text.data()) : text.size();
    return trimmed(text.substr(0, at)).ends_with("preemption:") ? "" : text.substr(at);
}

SchedulerMessage SchedulerMessage::read(std::string_view text)
{
    static const Pattern counted(R"(^(?:(\d{1,9}) )?(.+?)(?: \((\d{1,9})(?: times)?\))?[.\s]*$)");
    const std::string line = onOneSpacedLine(text);
    std::string_view list = before(line, "preemption:");
    SchedulerMessage message;
    if (const auto match = opening().find(list)) {
        if (!(*match)[2].empty())
            return {0, {}};
        if (const auto nodes = parseInteger((*match)[1]))
            message.nodes = std::size_t(*nodes);
        list.remove_prefix(std::size_t(match->front().data() - list.data()) + match->front().size());
    }
    Obstacles headings;
    for (const std::string_view item : split(before(list, ". "), ", ")) {
        const auto match = counted.find(trimmed(item));
        if (!match || item.starts_with("that the pod"))
            continue;
        Obstacle reason = reasonIn((*match)[2]);
        reason.nodes
            = std::size_t(parseInteger((*match)[1])
                              .value_or(parseInteger((*match)[3]).value_or(std::int64_t(message.nodes.value_or(1)))));
        // Up to 1.21, a node is counted under this heading as well as under the rule that it fails.
        const bool isHeading = contains(item, "affinity/anti-affinity") || contains(item, "InterPodAffinity");
        (isHeading ? headings : message.reasons).push_back(std::move(reason));
    }
    if (std::ranges::none_of(message.reasons, [](const Obstacle& reason) {
            return reason.demand >= Demand::PodAffinity && reason.demand != Demand::Other;
        }))
        std::ranges::move(headings, std::back_inserter(message.reasons));
    return message;
}

} // namespace gs::placement
