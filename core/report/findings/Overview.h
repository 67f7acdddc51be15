#pragma once

#include "core/rules/Diagnosis.h"

namespace gs {

/// Missing data, and the rules that it kept from telling.
struct Gap {
    Message needs;
    std::vector<std::string> rules;
};

/// The undetermined rules, gathered by what they lack.
std::vector<Gap> gapsOf(const Diagnosis& diagnosis);
/// Those worth asking for, the most useful first. Beside an alarm, they are the gaps in the kinds that it involves.
std::vector<Gap> decisiveGaps(const Cluster& cluster);
/// "1 error and 2 warnings", counted over top findings. With no alarm, a sentence that does not claim health for
/// what could not be checked.
Message verdictOn(const std::vector<const Finding*>& findings, const Diagnosis& diagnosis);
/// "48 rules found nothing; 3 could not tell."
Message checksInWords(const Diagnosis& diagnosis);
/// How often and when a signature matched: "3 matches, the last at ...".
Message sightingsInWords(const Finding& finding);

} // namespace gs
