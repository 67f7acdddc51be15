#pragma once

#include "core/analysis/deletion/FinalizerOwners.h"

namespace gs {

struct HeldBy {
    std::string finalizer;
    Value source;
    FinalizerOwner owner;
};

/// An object that was deleted and is still there.
struct Deletion {
    const Object* object = nullptr;
    std::optional<Time> since;
    Value mark; ///< What shows that it is being deleted.
    /// For a namespace, those of its content. One whose owner is gone or down comes first.
    std::vector<HeldBy> finalizers;

    // For a namespace.
    Objects content; ///< What the data shows being deleted in it.
    std::vector<ObjectRef> deadApis; ///< The APIServices that must answer before it can be called empty.
    std::vector<std::string> remaining; ///< Resources, as its status names them.
    Condition obstacle; ///< The condition that says most.
};

/// Terminating namespaces, and objects that finalizers hold. Get it with Cluster::derived().
struct Deletions {
    std::vector<Deletion> namespaces;
    std::vector<Deletion> objects;

    static Deletions build(const Cluster& cluster);
};

} // namespace gs
