#pragma once

#include "core/base/Result.h"
#include "core/model/Condition.h"
#include "core/model/ObjectRef.h"

namespace gs {

class Snapshot;

/// Bytes of an input that back a claim.
struct Evidence {
    SourceRef source;
    Message note; ///< What the bytes show, in a few words.
    std::string decoded; ///< Their meaning, if they are encoded.
    ObjectRef about; ///< The object that they concern, which ties them to a step of a chain.

    static Evidence of(Value value, const ObjectRef& about = {}, Message note = {});
    /// The condition's message, or the whole entry if it has none.
    static Evidence of(const Condition& condition, const ObjectRef& about = {}, Message note = {});
    /// The line that names the object.
    static Evidence of(const Object& object, Message note = {});
};

/// Evidence as people cite it.
struct Quote {
    std::string input;
    std::string file;
    std::uint64_t line = 0; ///< From 1.
    std::uint64_t column = 0; ///< From 1, in characters.
    std::string text; ///< Stands at that position verbatim. Long evidence is quoted by its start.
};

/// The first question about a large file reads it up to that place, so keep this off the GUI thread.
Result<Quote> quote(const Snapshot& snapshot, const SourceRef& source);

} // namespace gs
