#include "core/rules/Diagnosis.h"

namespace gs {

std::vector<Finding> linkFindings(const Cluster& /*cluster*/, std::vector<Finding> findings)
{
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

} // namespace gs
