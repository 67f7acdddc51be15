#include "core/analysis/sync/ReleaseRetrieval.h"

#include "core/analysis/sync/SyncHistory.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs {

Condition retrievalFailureOf(const Cluster& cluster)
{
    const Object* version = cluster.clusterVersion();
    if (!version)
        return {};
    const auto saysSo = [](const Condition& condition) {
        return condition.reason == "RetrievePayload" || condition.reason == "UpdatePayloadRetrievalFailed"
            || condition.reason == "ImageVerificationFailed" || contains(condition.message, downloadFailureWords);
    };
    if (const Condition accepted = conditionOf(*version, "ReleaseAccepted"); accepted.isFalse() && saysSo(accepted))
        return accepted;
    const Condition failing = conditionOf(*version, "Failing");
    return failing.isTrue() && saysSo(failing) ? failing : Condition();
}

Objects retrievalWorkloads(const Cluster& cluster)
{
    Objects found;
    for (const Kind kind : {kinds::Job, kinds::Pod}) {
        // A pasted object may have no namespace.
        for (const std::string_view ns : {cvoNamespace, std::string_view()}) {
            for (const Object* object : cluster.all(kind, ns)) {
                if (object->name().starts_with("version-"))
                    found.push_back(object);
            }
        }
    }
    std::ranges::stable_sort(found, {}, &Object::created);
    return found;
}

} // namespace gs
