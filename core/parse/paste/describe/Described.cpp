#include "core/parse/paste/describe/Described.h"

#include "core/base/Pattern.h"

namespace gs::paste {

bool isShown(const Object& object, Value holder, std::string_view key)
{
    static const Pattern printedIfSet(
        "^(?:initContainers|(?:liveness|readiness|startup)Probe|resources|limits|requests|ports|hostPort|command|args"
        "|envFrom|optional|nodeName|ownerReferences|deletionTimestamp|lastState|claimRef|volumeName|storageClassName"
        "|scopes|allowedTopologies|nodePort|externalName|minAvailable|maxUnavailable|tls)$");
    return holder[key] || (!object.latest().partial && !object.body()[describedKey])
        || (object.body()[describedKey]["whole"].text() == "true" && printedIfSet.matches(key));
}

} // namespace gs::paste
