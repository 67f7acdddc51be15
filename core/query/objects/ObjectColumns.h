#pragma once

#include "core/query/objects/ResourceKinds.h"

namespace gs {

struct ObjectCell {
    std::string text;
    /// What to sort by where the text would mislead: the seconds of an age, or a count.
    std::optional<double> figure = std::nullopt;
};

/// What the cells of a row are made from. A long listing parses `body` for the row alone, and does not keep it.
struct RowSource {
    const Cluster& cluster;
    const Object& object;
    Value body;
};

/// A column of `oc get`.
struct ObjectColumn {
    std::string title;
    std::function<ObjectCell(const RowSource&)> cell;
    bool wide = false;
    /// False if the cell comes from the object and not from RowSource::body.
    bool readsBody = true;

    /// The first value at a JSONPath, or `absent`.
    static ObjectColumn at(std::string title, std::string_view path, std::string absent = {});
    /// All values at a JSONPath with commas between them, or "<none>".
    static ObjectColumn listAt(std::string title, std::string_view path);
    /// How long before the capture the time at a JSONPath lies.
    static ObjectColumn ageAt(std::string title, std::string_view path);
    static ObjectColumn of(std::string title, std::function<std::string(Value body)> text);
    ObjectColumn onlyWide() &&;
};

struct TableStyle {
    bool wide = false;
    bool withNamespace = false;
    bool withKind = false; ///< Before each name.
};

/// The columns of `oc` for a well-known kind, and else those of its CRD.
std::vector<ObjectColumn> tableColumns(const Cluster& cluster, const ResourceKind& kind, const TableStyle& style);
ObjectColumn nameColumn(std::string prefix = {});

ObjectColumn labelsColumn();
/// The argument of `-o custom-columns=`: "NAME:.metadata.name,NODE:.spec.nodeName".
Result<std::vector<ObjectColumn>> parseCustomColumns(std::string_view text);

/// A duration as `oc` prints it: "95s", "5m30s", "3h2m", "12d".
std::string shortAge(Duration age);
/// The same from a time until the capture, or "<unknown>".
ObjectCell ageCell(const Cluster& cluster, std::optional<Time> since);
/// The texts with commas between them, or "<none>".
std::string listOrNone(const std::vector<std::string>& texts);
/// "a=1,b=2" for a map, or "<none>".
std::string labelsText(Value labels);

} // namespace gs
