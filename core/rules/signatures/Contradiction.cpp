#include "core/rules/signatures/Contradiction.h"

#include "core/analysis/admission/References.h"
#include "core/analysis/containers/Containers.h"
#include "core/analysis/containers/PastEvents.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/rules/platform/volumes/VolumeRules.h"

#include <algorithm>

namespace gs {

bool isOvertaken(const Cluster& cluster, const Statement& statement)
{
    if (statement.kind != StatementKind::Event && statement.kind != StatementKind::Container)
        return false;
    if (statement.text.starts_with("ExternalProvisioning:"))
        return platform::isNewlyRequested(cluster, statement.object);
    const Object* object = cluster.find(statement.object);
    return missesWhatExists(cluster, statement.object.ns, statement.text)
        || (object && hasOvercome(*object, before(statement.text, ":")));
}

bool tellsOfDeath(const Signature& signature)
{
    return signature.rule == "pod-crash-loop" && !signature.fromUser;
}

bool mayHaveDied(const Cluster& cluster, const Statement& statement)
{
    const Object* pod = cluster.find(statement.object);
    if (!pod)
        return statement.object.empty() || statement.object.is(kinds::Pod);
    if (!pod->ref().is(kinds::Pod))
        return false;
    const std::vector<Value> containers = containerStatuses(*pod);
    if (containers.empty())
        return pod->status()["phase"].text() != "Running" && pod->status()["phase"].text() != "Succeeded";
    const auto speaker = std::ranges::find_if(
        containers, [&](Value status) { return statement.speaker.ends_with(concat("/", status["name"].text())); });
    return speaker == containers.end() ? std::ranges::any_of(containers, hasFailed) : hasFailed(*speaker);
}

} // namespace gs
