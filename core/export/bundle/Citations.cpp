#include "core/export/bundle/Citations.h"

namespace gs {

Citations::Citations(const Snapshot& snapshot, const EvidenceWish& wish)
{
    for (const Finding* finding : wish.findings)
        add(*finding);
    for (const Pin& pin : wish.pins) {
        for (const Evidence& evidence : evidenceOf(snapshot, pin))
            places.push_back(evidence.source);
        if (pin.cluster >= snapshot.clusters().size())
            continue;
        objects.emplace(pin.cluster, pin.object);
        // Whoever pins an object means all of it.
        if (const Object* object
            = pin.kind() == PinKind::Object ? snapshot.clusters()[pin.cluster].findEverSeen(pin.object) : nullptr)
            places.push_back(object->latest().source);
    }
    std::erase_if(places, [](const SourceRef& place) { return !place.valid(); });
    std::erase_if(objects, [](const auto& object) { return object.second.empty(); });
}

void Citations::add(const Finding& finding)
{
    objects.emplace(finding.cluster, finding.subject);
    for (const ObjectRef& step : finding.chain)
        objects.emplace(finding.cluster, step);
    for (const Evidence& evidence : finding.evidence) {
        places.push_back(evidence.source);
        objects.emplace(finding.cluster, evidence.about);
    }
    for (const Finding& symptom : finding.explains)
        add(symptom);
}

} // namespace gs
