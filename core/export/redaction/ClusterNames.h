#pragma once

#include "core/export/redaction/AliasMap.h"

#include <set>

namespace gs {

class Snapshot;
struct ObjectVersion;

bool isPlatformNamespace(std::string_view ns);

/// What a case's own objects say about which names are whose.
struct ClusterNames {
    using Names = std::set<std::string, std::less<>>;

    /// In a fixed order, so that every export of a case gives them the same aliases.
    std::vector<std::pair<std::string, Sensitive>> identities;
    /// Objects that tend to hold credentials and identities, which may then stand unmarked in a log.
    std::vector<const ObjectVersion*> telling;
    Names objects;
    Names platform; ///< The operators, services and accounts that every cluster has.
    Names namespaces;
    Names apiGroups;
    /// The namespaces that are neither the platform's nor a public operator's, and the objects in them, without the
    /// suffixes that Kubernetes generates.
    std::map<std::string, Sensitive> chosen;
    /// The API groups and kinds of the platform, and all that operators from the public catalogs bring.
    Names published;

    static ClusterNames of(const Snapshot& snapshot);
};

} // namespace gs
