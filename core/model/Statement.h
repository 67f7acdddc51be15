#pragma once

#include "core/model/FileIndex.h"
#include "core/model/logs/LogLine.h"

namespace gs {

enum class StatementKind : std::uint8_t { Condition, Status, Container, Event, LogLine, Pasted };

/// Anything that a program said. Where structure cannot be read, the object is lost and the statement is kept.
struct Statement {
    StatementKind kind = StatementKind::Pasted;
    std::string text;
    SourceRef source;
    /// "namespace/pod/container", a journal's "host unit", an event's component or "Kind name". Empty if not known.
    std::string speaker;
    ObjectRef object; ///< What it is about. It need not have been collected.
    std::optional<Time> time;
    LogLevel level = LogLevel::Unknown;
    /// It is a line that may go on from the statement before it.
    bool continues = false;
};

/// The lines of one part of a paste, apart from its commands and its YAML and JSON, whose fields speak for themselves.
struct PastedStatements : Records {
    std::vector<Statement> statements;
};

} // namespace gs
