#pragma once

#include "core/model/Cluster.h"

#include <span>

namespace gs {

/// The address of a Service, in a variable of a pod.
struct Address {
    enum class Fault : std::uint8_t {
        None, ///< Or none that the input shows.
        NoService,
        NoPort,
        NoClusterDns, ///< The pod's DNS policy leaves out the cluster's names.
    };

    const Object* pod = nullptr;
    Value variable;
    Value value; ///< In the variable, or in the ConfigMap that it is taken from.
    std::string host;
    std::optional<std::int64_t> port;
    ObjectRef service;
    Fault fault = Fault::None;
    const Object* meant = nullptr; ///< With NoService, one of nearly that name.
};

/// The addresses of one running pod of each workload. Get it with Cluster::derived().
class Addresses {
public:
    static Addresses build(const Cluster& cluster);

    const std::vector<Address>& all() const { return m_all; }
    std::span<const Address> of(const Object& pod) const;
    /// One that names this Service, or null.
    const Address* naming(const ObjectRef& service) const;
    /// The database Services that a pod names or, if it shows none, those of its namespace.
    std::vector<ObjectRef> databasesOf(const Object& pod) const;

private:
    std::vector<Address> m_all; // by pod
    std::map<ObjectRef, std::size_t> m_byService;
    std::map<std::string, std::vector<ObjectRef>> m_databases; // by namespace
};

/// Whether one name is the other with a slip of the fingers, or with a word added.
bool isMistyped(std::string_view typed, std::string_view meant);

} // namespace gs
