#pragma once

#include "core/base/Result.h"
#include "core/cluster/Profile.h"
#include "core/document/Document.h"

namespace gs::live {

/// One or more kubeconfig files, merged as `oc` merges them.
class Kubeconfig {
public:
    /// Reads `path` alone; or if that is empty, the files in $KUBECONFIG, or else ~/.kube/config.
    static Result<Kubeconfig> load(const std::string& path = {});

    const std::string& currentContext() const { return m_currentContext; }
    std::vector<std::string> contextNames() const;
    /// Resolves a context, or the current one, and reads the files that it names. Nothing is run.
    Result<Profile> profile(std::string context = {}) const;

private:
    struct Entry {
        DocumentPtr document; // keeps `value` alive
        Value value;
        std::string folder; // that relative paths start from
    };
    using Entries = std::map<std::string, Entry, std::less<>>;

    Result<> merge(const std::string& path);

    Entries m_clusters;
    Entries m_users;
    Entries m_contexts;
    std::string m_currentContext;
};

/// A server's address as requests need it: with a scheme, and with no final slash.
Result<std::string> serverUrl(std::string_view typed);

/// The whole of a file that holds settings or credentials.
Result<std::string> readSettingsFile(const std::string& path);

} // namespace gs::live
