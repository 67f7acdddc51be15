#pragma once

#include "core/model/Snapshot.h"
#include "core/rules/Finding.h"

#include <functional>
#include <set>

namespace gs {

using Findings = std::vector<const Finding*>;

/// The findings of all clusters that are not folded under another, worst first.
Findings causesIn(const Snapshot& snapshot);

/// Whether an excerpt of a case is diagnosed as the case was.
class Agreement {
public:
    enum class Depth : std::uint8_t {
        Chains, ///< The same rules, severities, subjects, chains and symptoms.
        Figures, ///< Also the same titles and facts.
    };
    /// Gives the name that an object has in the excerpt.
    using Renaming = std::function<ObjectRef(const ObjectRef&)>;

    Agreement(const Snapshot& original, const Findings& chosen, Depth depth, const Renaming& renamed = std::identity());

    /// The rules of the chosen findings that `excerpt` lacks, and of those that it has but the case had not.
    std::set<std::string> differingRules(const Snapshot& excerpt) const;

private:
    Depth m_depth;
    std::multimap<std::string, std::string_view> m_wanted; // outline and rule
    std::set<std::pair<std::string_view, ObjectRef>> m_allowed;
};

} // namespace gs
