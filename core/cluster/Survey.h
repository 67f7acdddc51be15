#pragma once

#include "core/cluster/ApiClient.h"

namespace gs::live {

struct CollectOptions {
    std::string folder;
    /// Workloads are taken from these besides the platform's and the operators' namespaces.
    std::vector<std::string> namespaces;
    bool allNamespaces = false;
    bool logs = true;
    /// Go on watching after the collection.
    bool record = false;
};

/// The namespaces whose workloads, events and logs are wanted. The customer's own applications stay out of it unless
/// they are asked for. Any thread may use it.
class NamespaceScope {
public:
    explicit NamespaceScope(bool everything)
        : m_everything(everything)
    {
    }

    bool includes(std::string_view ns) const;
    void add(std::string_view ns);
    /// Adds the namespaces that an object shows to be the platform's or an operator's.
    void learnFrom(Kind kind, Value object);
    /// Those that are known by name.
    std::vector<std::string> names() const;

private:
    bool m_everything;
    mutable std::mutex m_mutex;
    std::set<std::string, std::less<>> m_names;
};

/// A kind that rules or views need.
struct Need {
    Kind kind;
    /// It is taken only from the namespaces in scope.
    bool scoped = false;
    bool watched = false;
};

/// Something to fetch: a list, or with a name, one object.
struct Target {
    Resource resource;
    std::string ns;
    std::string name;
    bool scoped = false;
    bool watched = false;
};

/// What there is to fetch from one cluster.
struct Survey {
    std::vector<Target> targets;
    /// What is needed but not served; a recording looks for it again.
    std::vector<Need> unserved;
    std::shared_ptr<NamespaceScope> scope;
    std::vector<Message> notes;
    /// A request failed, so `targets` or `scope` may lack something.
    bool partial = false;
};

Answer<Survey> surveyCluster(const ConnectionPtr& connection, const CollectOptions& options,
                             const std::stop_token& stop);

} // namespace gs::live
