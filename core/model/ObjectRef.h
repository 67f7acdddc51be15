#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace gs {

/// An API group and kind. The core group is "". Kinds.h names the usual ones.
struct Kind {
    std::string_view group;
    std::string_view name;

    auto operator<=>(const Kind&) const = default;
};

/// The identity of an object within a cluster. It needs no snapshot, so it can name an object that was not collected.
struct ObjectRef {
    std::string group;
    std::string kind;
    std::string ns;
    std::string name;

    static ObjectRef of(Kind kind, std::string_view ns, std::string_view name);
    /// From the fields of an owner reference, an event's subject or an object's head.
    static ObjectRef fromApiVersion(std::string_view apiVersion, std::string_view kind, std::string_view ns,
                                    std::string_view name);

    Kind type() const { return {group, kind}; }
    bool is(Kind other) const { return type() == other; }
    bool empty() const { return kind.empty() && name.empty(); }
    /// "namespace/name", or the name alone.
    std::string qualifiedName() const;
    /// "Pod namespace/name".
    std::string display() const;

    auto operator<=>(const ObjectRef&) const = default;
};

/// The resource name by Kubernetes' naming habit: "networkpolicies" for NetworkPolicy.
std::string pluralOf(std::string_view kind);

} // namespace gs
