#pragma once

#include "core/model/ObjectRef.h"
#include "core/parse/paste/Field.h"

// Conditions, statuses and container states that were pasted without the head of their object.
namespace gs::paste {

/// Stands for whatever a fragment is part of, where nothing tells.
inline constexpr Kind someObject{"", "Object"};

struct KindGuess {
    Kind kind; ///< Empty if nothing points to one.
    bool sure = false; ///< No other kind has such fields, conditions or wording.
};

KindGuess guessKind(const Field& object);

/// Gives a condition that was cut the type and status that its reason implies. Takes out those that still lack them,
/// and returns where their messages are.
std::vector<Span> mendConditions(Field& object);

/// Whether `later`, which follows directly, is more of the same object.
bool goesOnFrom(const Field& earlier, const Field& later);

} // namespace gs::paste
