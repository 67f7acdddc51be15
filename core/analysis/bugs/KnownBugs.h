#pragma once

#include "core/analysis/Release.h"
#include "core/base/Message.h"

#include <string>
#include <vector>

namespace gs {

enum class Exposure : std::uint8_t {
    Unknown, ///< The version is not known, or the patch release that has the fix is not.
    Affected,
    Fixed,
    NotYetIntroduced,
};

/// An entry of resources/known-bugs.yaml.
struct KnownBug {
    struct Backport {
        Release from; ///< With `merged`, only the minor release counts.
        std::string merged;
    };

    std::string id;
    std::string title;
    std::string link;
    std::vector<std::string> rules;
    std::optional<Release> since;
    std::optional<Release> fixedIn;
    std::vector<Backport> backports;

    Exposure exposureOf(std::string_view version) const;
    /// "Fixed in 4.6.9 and 4.7.0."
    Message fixesInWords() const;
    /// The fixes, and what they mean for `version`, which may be empty.
    Message verdictFor(std::string_view version) const;
};

const std::vector<KnownBug>& knownBugs();
/// An id that is not in the file is a bug, and aborts.
const KnownBug& knownBug(std::string_view id);
/// The bugs that can cause a rule's findings.
std::vector<const KnownBug*> knownBugsOf(std::string_view rule);
/// "affected", and so on, as in JSON; empty if unknown.
std::string_view exposureId(Exposure exposure);

} // namespace gs
