#pragma once

#include "core/document/Document.h"

#include <variant>

namespace gs {

/// What the API server maintains by itself: resourceVersion, generation, managedFields and selfLink in `metadata`.
enum class Bookkeeping : std::uint8_t { Fold, Keep };

bool isBookkeepingField(std::string_view keyInMetadata);

/// One difference between two values. It points into their documents.
struct FieldChange {
    enum class Type : std::uint8_t { Added, Removed, Changed, Reordered };
    /// A map's key, or a position in the earlier list. An added entry has its position in the later list.
    using Step = std::variant<std::string, std::size_t>;

    Type type = Type::Changed;
    /// `status.conditions[type=Ready].reason`, `spec.args[2]` or `metadata.labels["example.com/tier"]`.
    std::string path;
    std::vector<Step> steps;
    Value before; ///< Missing if it was added.
    Value after; ///< Missing if it was removed.
    /// For a reordered list: the earlier positions of the entries that remain, in their new order.
    std::vector<std::size_t> order;
};

/// The smallest fields that differ. The order of a map's members does not count. List entries are matched by a key
/// such as `type` or `name` where all have a different one, and otherwise by their content.
std::vector<FieldChange> diffValues(Value before, Value after, Bookkeeping bookkeeping = Bookkeeping::Fold);

/// The same for two objects that differ only in bookkeeping.
std::size_t fingerprintOf(Value object);

/// YAML with sorted keys, so that two objects from any source can be compared line by line. Empty for a missing value.
std::string comparableYaml(Value object, Bookkeeping bookkeeping = Bookkeeping::Fold);

} // namespace gs
