#include "core/analysis/admission/References.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/containers/PastEvents.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

std::vector<MissingReference> referencesOf(const Object& pod)
{
    std::vector<MissingReference> all;
    const auto add = [&](Kind kind, Value reference) {
        const Value name = reference[reference["secretName"] ? "secretName" : "name"];
        if (!name || reference["optional"].isTrue())
            return;
        const auto object = ObjectRef::of(kind, pod.ns(), name.text());
        all.push_back({object, {}, name});
        if (const Value key = reference["key"])
            all.push_back({object, key.text(), key});
        for (const Value item : reference["items"])
            all.push_back({object, item["key"].text(), item["key"]});
    };
    const auto addSource = [&](Value source) {
        add(kinds::Secret, source["secret"]);
        add(kinds::ConfigMap, source["configMap"]);
    };
    for (const Value volume : pod.spec()["volumes"]) {
        addSource(volume);
        std::ranges::for_each(volume.at("projected.sources"), addSource);
    }
    for (const Value container : containerSpecs(pod.spec())) {
        for (const Value source : container["envFrom"]) {
            add(kinds::Secret, source["secretRef"]);
            add(kinds::ConfigMap, source["configMapRef"]);
        }
        for (const Value variable : container["env"]) {
            add(kinds::Secret, variable.at("valueFrom.secretKeyRef"));
            add(kinds::ConfigMap, variable.at("valueFrom.configMapKeyRef"));
        }
    }
    return all;
}

bool complainsOf(std::string_view words, const MissingReference& wanted)
{
    const ObjectRef& object = wanted.object;
    if (wanted.key.empty()) {
        const std::string named = concat(" \"", object.name, "\" not found");
        return contains(words, concat(lowerCase(object.kind), named))
            || contains(words, concat(pluralOf(object.kind), named));
    }
    return (contains(words, concat("couldn't find key ", wanted.key, " in ", object.kind, " "))
            && words.ends_with(concat("/", object.name)))
        || words.ends_with(
            concat("non-existent ", object.is(kinds::Secret) ? "secret" : "config", " key: ", wanted.key));
}

/// Nothing where the input does not show it.
std::optional<bool> exists(const Cluster& cluster, const MissingReference& wanted)
{
    const Object* object = cluster.find(wanted.object);
    if (wanted.key.empty()) {
        return object || cluster.listed(wanted.object.type(), wanted.object.ns) ? std::optional(object != nullptr)
                                                                                : std::nullopt;
    }
    if (!object || object->body()["data"].empty())
        return std::nullopt;
    return std::ranges::any_of(std::array{"data", "binaryData"}, [&](const char* map) {
        return object->body()[map][wanted.key].type() != ValueType::Missing;
    });
}

} // namespace

std::optional<MissingReference> missingReferenceOf(const Cluster& cluster, const Object& pod)
{
    std::vector<Value> complaints;
    for (const Value status : containerStatuses(pod))
        complaints.push_back(status.at("state.waiting.message"));
    for (const Event& event : eventsAbout(cluster, pod.ref())) {
        if ((event.reason == "FailedMount" || event.reason == "Failed") && !hasOvercome(pod, event.reason))
            complaints.push_back(event.messageValue);
    }
    std::optional<MissingReference> silent;
    for (MissingReference& wanted : referencesOf(pod)) {
        const auto there = exists(cluster, wanted);
        if (there == true)
            continue;
        const auto said
            = std::ranges::find_if(complaints, [&](Value words) { return complainsOf(words.text(), wanted); });
        if (said != complaints.end()) {
            wanted.complaint = *said;
            return wanted;
        }
        if (there == false && !silent)
            silent = wanted;
    }
    // Gathers leave objects out, so the kubelet is believed if it names something else.
    return std::ranges::all_of(complaints, [](Value words) { return words.text().empty(); }) ? silent : std::nullopt;
}

bool missesWhatExists(const Cluster& cluster, std::string_view ns, std::string_view message)
{
    static const Pattern missing(R"re(\b(secret|configmap|serviceaccount)s? "([^"]+)" not found)re");
    const auto match = missing.find(message);
    return match
        && cluster.find((*match)[1] == "secret"          ? kinds::Secret
                            : (*match)[1] == "configmap" ? kinds::ConfigMap
                                                         : kinds::ServiceAccount,
                        ns, (*match)[2]);
}

} // namespace gs
