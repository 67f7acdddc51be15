#pragma once

#include "core/analysis/catalog/SemVer.h"
#include "core/base/Result.h"

namespace gs {

/// When a range admits a pre-release such as 4.15.0-202410010035.
enum class PreReleaseRule : std::uint8_t {
    /// Masterminds/semver 3.3, in OpenShift 4.18 and 4.19: every comparator must name a pre-release.
    NamedByEach,
    /// Masterminds/semver 3.4, from OpenShift 4.20: one comparator of the AND group is enough.
    NamedByOne,
    /// blang/semver: by ordinary precedence.
    Always,
};

/// A set of versions. OLM has two syntaxes for one, which look alike and differ in many details.
class VersionRange {
public:
    /// A ClusterExtension's `spec.source.catalog.version`, as Masterminds/semver reads it. Empty text admits all.
    static Result<VersionRange> ofSpec(std::string_view text, PreReleaseRule rule = PreReleaseRule::NamedByOne);
    /// A channel entry's `skipRange`, as blang/semver reads it.
    static Result<VersionRange> ofSkipRange(std::string_view text);
    /// Whether the ClusterExtension CRD lets in a text that ofSpec() can read.
    static bool apiAccepts(std::string_view text);

    bool contains(const SemVer& version) const;

private:
    enum class Operator : std::uint8_t { Equal, NotEqual, Less, AtMost, Greater, AtLeast, Tilde, Caret };

    struct Comparator {
        Operator op;
        SemVer bound;
        int given = 3; ///< How many of the numbers are neither left out nor wildcards.

        bool admits(const SemVer& version) const;
    };
    using Group = std::vector<Comparator>;

    static std::optional<Operator> operatorOf(std::string_view text, bool ofSpec);
    static std::optional<Group> specGroup(std::string_view text);
    static bool addSkipComparator(Group& group, std::string_view word);

    std::vector<Group> m_alternatives;
    PreReleaseRule m_rule = PreReleaseRule::Always;
};

} // namespace gs
