#pragma once

#include "core/model/Cluster.h"
#include "core/rules/Finding.h"

namespace gs {

/// A way from a suspect to a finding that would explain the symptom.
struct Lead {
    std::size_t cause = 0; ///< An index into the findings.
    std::vector<ObjectRef> path; ///< From the suspect to the object that the cause is about.
};

/// Follows relations from suspected objects to the nearest findings.
class LeadFinder {
public:
    LeadFinder(const Cluster& cluster, const std::vector<Finding>& findings);

    /// The possible causes of a finding, likeliest first. `symptom` need not be one of the findings.
    std::vector<Lead> leadsOf(const Finding& symptom) const;

private:
    /// The findings that name this one as their consequence, the one with most insight first.
    std::vector<Lead> accountsOf(const Finding& symptom) const;
    std::vector<Lead> leadsFrom(const Finding& symptom, const ObjectRef& suspect) const;

    const Cluster& m_cluster;
    const std::vector<Finding>& m_findings;
    std::multimap<ObjectRef, std::size_t> m_about;
    std::multimap<std::pair<std::string_view, std::optional<ObjectRef>>, std::size_t> m_accounts;
};

/// The command that collects an object with what is around it.
Message inspectCommand(const ObjectRef& ref);

} // namespace gs
