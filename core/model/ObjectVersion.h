#pragma once

#include "core/document/Document.h"
#include "core/model/ObjectRef.h"

namespace gs {

/// How the bytes of an ObjectVersion become a Document.
enum class Encoding : std::uint8_t {
    Yaml,
    Json,
    QuotedJson, ///< A Go string literal, quotes included, that holds JSON.
    Base64Json,
    Built, ///< The reader made the document itself, from a table or `describe` text.
};

/// What the source says happened. A watch also opens with Added for every object that exists.
enum class Change : std::uint8_t { State, Added, Modified, Deleted };

/// One sighting of an object: its identity, found cheaply, and the bytes to parse when someone asks for more.
struct ObjectVersion {
    ObjectRef ref;
    std::string uid;
    std::optional<std::int64_t> resourceVersion;
    /// When the write happened or arrived. Empty for most sources, whose versions then have only an order.
    std::optional<Time> time;
    SourceRef source;
    Encoding encoding = Encoding::Yaml;
    Change change = Change::State;
    /// Only some fields are known (a table row, a pasted status), so a missing field proves nothing.
    bool partial = false;
    std::uint16_t column = 0; ///< For YAML: the column, from 0, at which `source` starts.
    std::uint16_t part = 0; ///< See FileIndex::parts.
    DocumentPtr built; ///< For Encoding::Built.
};

} // namespace gs
