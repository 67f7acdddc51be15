#pragma once

#include "core/document/Document.h"

namespace gs {

class Object;

/// An entry of status.conditions. `since` moves only when `status` does, so it may belong to an earlier message.
struct Condition {
    std::string_view type;
    std::string_view status;
    std::string_view reason;
    std::string_view message;
    std::optional<Time> since;
    Value value; ///< The entry itself, for evidence.

    static Condition of(Value entry);

    /// Whether the object has such a condition at all.
    explicit operator bool() const { return bool(value); }
    bool isTrue() const { return status == "True" || status == "true"; }
    bool isFalse() const { return status == "False" || status == "false"; }
};

Condition conditionOf(const Object& object, std::string_view type);
/// In any value that has a member "conditions".
Condition conditionIn(Value status, std::string_view type);
std::vector<Condition> conditionsOf(const Object& object);

} // namespace gs
