#pragma once

#include "core/analysis/statements/Sayings.h"
#include "core/rules/Finding.h"

namespace gs {

/// Judges whether what was said still holds, by its time and by what the rules have found.
class Currency {
public:
    /// `findings` are those of the rules that compute. They must not move while this is in use.
    Currency(const Cluster& cluster, const std::vector<Finding>& findings);

    /// How loudly to report a match. Nothing if it is history.
    std::optional<Severity> severityOf(const Saying& saying, const Signature& signature) const;

    /// The indexes of the findings that are about an object, and of those whose evidence holds a statement.
    std::vector<std::size_t> about(const ObjectRef& ref) const;
    std::vector<std::size_t> citing(const SourceRef& source) const;

private:
    enum class Health : std::uint8_t {
        Unknown,
        Well, ///< Or gone.
        Settling, ///< A rule has noticed something, and raises no alarm yet.
        Suspected, ///< An alarm that names no cause depends on it.
        Unwell,
    };

    Health healthOf(const ObjectRef& ref) const;
    std::optional<Severity> severityOfState(const Saying& saying, const Signature& signature) const;
    /// For a line of a log bundle or sosreport; nothing where the objects can decide.
    std::optional<bool> hostLineHolds(const Saying& saying, const Signature& signature) const;
    bool reportHolds(const Saying& saying, const Signature& signature) const;
    bool chosenReportHolds(const Saying& saying, const Signature& signature) const;
    std::size_t saidWithin(const Saying& saying, Duration window) const;

    const Cluster& m_cluster;
    const std::vector<Finding>& m_findings;
    std::multimap<ObjectRef, std::size_t> m_about;
    std::multimap<std::pair<FileId, std::uint64_t>, std::pair<std::uint64_t, std::size_t>> m_cited;
    std::set<ObjectRef> m_suspected;
    bool m_installing;
};

} // namespace gs
