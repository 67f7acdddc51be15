#pragma once

#include "core/model/Kinds.h"
#include "core/parse/Format.h"

namespace gs {

/// A file in which a tool keeps the whole list of a kind: in a Troubleshoot support bundle, in the folder of
/// `kubectl cluster-info dump`, or among the resources of a bootstrap log bundle. The views point into the path.
struct ListPath {
    std::string_view root;
    Kind kind;
    std::string_view ns;
    /// Anyone might save a file under this name, so only a list as the API server types it is taken to be whole.
    bool commonName = false;
};

std::optional<ListPath> parseListPath(std::string_view path);
/// The folder of the support bundle or dump that a file belongs to, judged by files that only they have.
std::optional<std::string_view> dumpRootOf(std::string_view path);

std::vector<Format> listFormats();

} // namespace gs
