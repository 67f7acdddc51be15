#pragma once

#include "core/model/Log.h"
#include "core/model/ObjectRef.h"

#include <optional>

namespace gs {

/// What the path of a file below `namespaces/` or `cluster-scoped-resources/` says. The views point into the path.
struct GatherPath {
    std::string_view root; ///< The folder that holds the tree.
    std::string_view ns;
    std::string_view group; ///< "" for the core group.
    std::string_view plural; ///< Empty if the place is not one for objects.
    bool isList = false; ///< `<plural>.yaml` rather than `<plural>/<name>.yaml`.
};

std::optional<GatherPath> parseGatherPath(std::string_view path);

/// Whether a file lies where a collection script put it, rather than a person.
bool isGatherFile(std::string_view path);

/// The folder of the Insights archive that a file belongs to, judged by the files that every such archive has.
std::optional<std::string_view> insightsRootOf(std::string_view path);

/// The kind of object that a place holds. Insights archives and API lists leave it out of the objects themselves.
std::optional<Kind> kindAt(std::string_view path);

/// The owner and role of a pod's log in a gather, an Insights archive or CI artifacts.
std::optional<Log> podLogAt(std::string_view path);

/// Where `oc adm inspect` puts a single object, from the root.
std::string gatherPathOf(const ObjectRef& ref, std::string_view plural = {});
/// Where it puts the list of a kind; `ns` is empty for a kind that has none.
std::string gatherListPath(std::string_view group, std::string_view plural, std::string_view ns);
/// Where it puts a container's log; `name` is "current.log" or "previous.log".
std::string gatherLogPath(std::string_view ns, std::string_view pod, std::string_view container,
                          std::string_view name = "current.log");

} // namespace gs
