#pragma once

#include "core/model/Cluster.h"
#include "core/model/Statement.h"

namespace gs {

/// What the place of a statement says about whether it still holds.
enum class Standing : std::uint8_t {
    Past, ///< The state around it contradicts it.
    Reported, ///< A log line or event: its time and its speaker decide.
    Advisory, ///< A condition that is not about health, such as Upgradeable or Progressing.
    Current, ///< The object's own account of a fault that it has now.
};

struct PlacedStatement {
    Statement statement;
    Standing standing = Standing::Reported;
    /// Its meaning, where the bytes at its source are encoded.
    std::string decoded;
};

/// The messages of an object's conditions, containers and status, or the message of an Event.
std::vector<PlacedStatement> statementsOf(const Object& object);

/// Whether objects of a kind can have statements at all.
bool speaks(Kind kind);

} // namespace gs
