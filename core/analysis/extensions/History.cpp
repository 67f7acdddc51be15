#include "core/analysis/extensions/Replay.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

using enum RevisionState;

std::optional<RevisionState> stateAt(const ExtensionMoment& moment, const ExtensionRevision& revision)
{
    return revision.serial < moment.states.size() ? std::optional(moment.states[revision.serial]) : std::nullopt;
}

void sortRevisions(std::vector<ExtensionRevision>& revisions)
{
    if (std::ranges::all_of(revisions, [](const auto& r) { return r.created.has_value(); }))
        std::ranges::stable_sort(revisions, {}, [](const auto& r) { return std::pair(r.created, r.number); });
    else if (std::ranges::count(revisions, Deleted, &ExtensionRevision::state) == 0)
        std::ranges::stable_sort(revisions, {}, &ExtensionRevision::number);
}

/// A revision came back if one of its version was deleted while rolling out, no later than it appeared.
void markReturns(Extension& extension)
{
    const ExtensionMoment* before = nullptr;
    std::map<std::string_view, const ExtensionRevision*> abandoned;
    for (const ExtensionMoment& moment : extension.history) {
        for (const ExtensionRevision& revision : extension.revisions) {
            if (before && stateAt(*before, revision) == RollingOut && stateAt(moment, revision) == Deleted)
                abandoned[revision.version] = &revision;
        }
        for (ExtensionRevision& revision : extension.revisions) {
            const bool isNew = before && !stateAt(*before, revision) && stateAt(moment, revision);
            if (const auto earlier = abandoned.find(revision.version);
                isNew && !revision.version.empty() && earlier != abandoned.end()) {
                revision.cameBack = earlier->second->deletion;
                abandoned.erase(earlier);
            }
        }
        before = &moment;
    }
}

Message changeOf(const ExtensionRevision& revision, std::optional<RevisionState> from, RevisionState to)
{
    Message text = to == Deleted     ? Message::tr("%1 is deleted.")
        : to == Archived             ? Message::tr("%1 is archived.")
        : to == Installed            ? Message::tr("%1 is installed.")
        : to == Failing              ? Message::tr("%1 has failed.")
        : revision.cameBack && !from ? Message::tr("%1 comes back.")
                                     : Message::tr("%1 starts to roll out.");
    const Message name = revision.isHelm() && revision.number ? Message::tr("Helm release %1").arg(*revision.number)
                                                              : Message::verbatim(revision.ref.name);
    return std::move(text).arg(Message::joined(
        {name, revision.version.empty() ? Message() : Message::verbatim(concat("(", revision.version, ")"))}));
}

Message changesBetween(const Extension& extension, const ExtensionMoment& from, const ExtensionMoment& to)
{
    std::vector<Message> changes;
    if (from.exists != to.exists)
        changes.push_back(to.exists ? Message::tr("The extension is created again.")
                                    : Message::tr("The extension is deleted."));
    if (to.wanted && from.wanted != to.wanted)
        changes.push_back(to.wanted->empty() ? Message::tr("The spec asks for the newest version.")
                                             : Message::tr("The spec asks for %1.").arg(*to.wanted));
    if (from.wanted && from.channels != to.channels)
        changes.push_back(to.channels.empty() ? Message::tr("The spec allows all channels.")
                                              : Message::tr("The spec names channel %1.").arg(join(to.channels, ", ")));
    if (from.selfCertified != to.selfCertified)
        changes.push_back(Message::tr("The policy is %1.").arg(to.selfCertified ? "SelfCertified" : "CatalogProvided"));
    bool installedIsTold = to.installed.empty() || from.installed == to.installed;
    for (const ExtensionRevision& revision : extension.revisions) {
        if (const auto state = stateAt(to, revision); state && state != stateAt(from, revision)) {
            changes.push_back(changeOf(revision, stateAt(from, revision), *state));
            installedIsTold = installedIsTold || state == Installed;
        }
    }
    if (!installedIsTold)
        changes.push_back(Message::tr("The extension reports %1 as installed.").arg(to.installed));
    if (from.error != to.error && to.error != ControllerErrorKind::None && to.error != ControllerErrorKind::Conflict)
        changes.push_back(Message::tr("The controller reports: %1.").arg(controllerErrorInWords(to.error)));
    return Message::joined(changes);
}

} // namespace

void narrateHistory(Extension& extension)
{
    sortRevisions(extension.revisions);
    markReturns(extension);
    std::vector<ExtensionMoment> told;
    ExtensionMoment previous;
    for (ExtensionMoment& moment : extension.history) {
        for (const ExtensionRevision& revision : extension.revisions) {
            if (stateAt(moment, revision) == RollingOut && moment.rollingOut.empty())
                moment.rollingOut = revision.version;
            if (!moment.time && stateAt(moment, revision) == RollingOut && !stateAt(previous, revision))
                moment.time = revision.created;
        }
        moment.change = changesBetween(extension, previous, moment);
        previous = moment;
        if (!moment.change.english().empty() || (told.empty() && &moment == &extension.history.back()))
            told.push_back(std::move(moment));
    }
    extension.history = std::move(told);
}

} // namespace gs
