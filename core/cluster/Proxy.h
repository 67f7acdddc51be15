#pragma once

#include <string>

namespace gs::live {

/// The proxy settings of the environment, read as Go programs such as `oc` read them.
struct ProxyEnvironment {
    std::string https;
    std::string http;
    std::string exceptions; ///< Hosts, domains, addresses and CIDR ranges, with commas between them.

    static ProxyEnvironment ofProcess();
    /// The proxy's URL, or nothing for a direct connection. Loopback addresses are always direct.
    std::string proxyFor(const std::string& url) const;
};

} // namespace gs::live
