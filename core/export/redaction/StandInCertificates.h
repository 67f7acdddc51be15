#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Diagnosis reads whose a certificate is and when it ends. A stand-in says that much with aliases, and nothing else.
namespace gs {

/// A certificate or a request for one in PEM.
struct PemCertificate {
    std::string_view body;
    std::vector<std::string_view> lines; ///< Of `body`, without their indentation.
    std::string der;
};

std::vector<PemCertificate> certificatesIn(std::string_view text);

/// Is given a part of a name, such as "CN=heron", and returns it redacted.
using NameRedaction = std::function<std::string(const std::string&)>;

/// A certificate or request with the dates of `der`, its redacted subject and issuer, and a key that everybody has.
/// Empty if `der` is neither.
std::string standInFor(std::string_view der, const NameRedaction& redacted);

} // namespace gs
