#pragma once

#include "core/base/Result.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace gs {

enum class Sensitive : std::uint8_t {
    Credential,
    ClusterId,
    ClusterName,
    Domain,
    Host,
    Node,
    Ipv4,
    Ipv6,
    Mac,
    Email,
    User,
    Account,
    Word, ///< One that the engineer added.
    Namespace,
    Name, ///< Of a workload, another object or an image.
    Value, ///< Anything that is not known to be harmless. It may be a credential.
};

/// "credential", "node" and so on, as in the manifest.
std::string_view sensitiveId(Sensitive kind);

/// Gives each sensitive value one alias, whatever its letter case.
class AliasMap {
public:
    struct Entry {
        Sensitive kind;
        std::string alias;
        bool mayBeCredential = false; ///< It is then never written.
    };

    /// The kind counts only when the value is new.
    const Entry& add(std::string_view value, Sensitive kind);
    /// Says of the Values whose aliases stand in `redactedName` that they are parts of an object's name.
    void vouchFor(std::string_view redactedName);
    /// `text` with the values in the place of their aliases, in lower case. Credentials stay removed.
    std::string restored(std::string_view text) const;
    const Entry* find(std::string_view value) const;

    /// A file that does not exist is an empty map.
    static Result<AliasMap> read(const std::string& path);
    /// Readable by its owner alone, and without the credentials. `origins` says which input each place of the latest
    /// bundle came from.
    Result<> write(const std::string& path, const std::map<std::string, std::string>& origins) const;

private:
    std::string keyedAlias(std::string_view value);
    bool isPartOfCredential(std::string_view value) const;

    std::map<std::string, Entry, std::less<>> m_entries;
    std::map<std::string, std::string, std::less<>> m_values; // by alias
    std::set<std::string> m_credentials;
    std::map<Sensitive, int> m_counts;
    /// A Value's alias is a hash under this key, and so stays the same although the value is written nowhere.
    std::string m_key;
};

/// The aliases and placeholders that stand in a text, in order. They can be told by their form alone.
std::vector<std::string_view> aliasesIn(std::string_view text);
bool isAlias(std::string_view text);

} // namespace gs
