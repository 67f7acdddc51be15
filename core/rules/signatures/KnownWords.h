#pragma once

#include "core/knowledge/Expression.h"
#include "core/rules/Finding.h"

namespace gs {

class Cluster;

/// Adds a fact, or replaces its value with a known one.
void setFact(Finding& finding, Fact fact);
/// Adds evidence that is new, up to a few pieces.
void addEvidence(Finding& finding, const Evidence& evidence);
/// The title of one finding that stands for `all`.
Message withAlike(const Message& title, std::size_t all);

/// A rule has found that something fails, and a signature says why.
void refine(Finding& finding, const Finding& words);

/// Gives a finding the words of the first signature under one of `rules` that matches `text`, and says whether there is
/// one. It is for a rule that has cut `text` out of a message, or that goes on by what the text means. `known` holds
/// what the rule knows better than the patterns can. The finding ends up filed under the signature's rule.
bool takeKnownWords(const Cluster& cluster, Finding& finding, std::string_view text,
                    std::initializer_list<std::string_view> rules, Captures known = {});

/// Gives the findings that took known words the rule and rank of their signatures.
void fileUnderSignatures(const Cluster& cluster, std::vector<Finding>& findings);

} // namespace gs
