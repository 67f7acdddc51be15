#pragma once

#include "core/cluster/ApiClient.h"

namespace gs::live {

/// What a server serves. Each API group is asked about when it is first needed.
class Discovery {
public:
    explicit Discovery(ApiClient& client)
        : m_client(client)
    {
    }

    /// Fetches the list of groups. As the first request, it is also the test of the connection and the login.
    Answer<> start();
    /// By kind or by plural, in the group's preferred version where that has it. NotFound if it is not served.
    Answer<Resource> find(std::string_view group, std::string_view name);
    /// All of a group that can be listed.
    const Answer<std::vector<Resource>>& resourcesOf(std::string_view group);

private:
    ApiClient& m_client;
    std::map<std::string, std::vector<std::string>, std::less<>> m_versions; // the preferred one first
    std::map<std::string, Answer<std::vector<Resource>>, std::less<>> m_groups;
};

} // namespace gs::live
