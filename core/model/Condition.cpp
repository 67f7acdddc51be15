#include "core/model/Condition.h"

#include "core/model/Object.h"

namespace gs {

Condition Condition::of(Value entry)
{
    return {entry["type"].text(),
            entry["status"].text(),
            entry["reason"].text(),
            entry["message"].text(),
            entry["lastTransitionTime"].time(),
            entry};
}

Condition conditionIn(Value status, std::string_view type)
{
    return Condition::of(status["conditions"].findItem("type", type));
}

Condition conditionOf(const Object& object, std::string_view type)
{
    return conditionIn(object.status(), type);
}

std::vector<Condition> conditionsOf(const Object& object)
{
    std::vector<Condition> conditions;
    for (const Value entry : object.status()["conditions"])
        conditions.push_back(Condition::of(entry));
    return conditions;
}

} // namespace gs
