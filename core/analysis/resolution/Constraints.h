#pragma once

#include "core/base/Message.h"

namespace gs {

/// One clause of OLM's "constraints not satisfiable: ..." message.
struct Constraint {
    enum class Type : std::uint8_t {
        SubscriptionExists, ///< first: the Subscription.
        SubscriptionRequires, ///< first: the Subscription; second: the CSVs that would do.
        OrphanedCsv, ///< first: the CSV.
        SamePackage, ///< first: the CSVs; second: the package.
        SameApi, ///< first: the CSVs; second: the API.
        Dependency, ///< first: the bundle; second: what it needs.
        NotInCatalog, ///< first: the Subscription; second: what was looked for, in the resolver's words.
        Other, ///< first: the clause.
    };

    Type type = Type::Other;
    std::string first;
    std::string second;

    /// A plain sentence; empty for a clause that says nothing of use.
    Message inWords() const;
    auto operator<=>(const Constraint&) const = default;
};

/// The clauses of such a message, sorted, since the resolver's own order varies. Empty for any other message.
std::vector<Constraint> parseConstraints(std::string_view message);
Message constraintsInWords(const std::vector<Constraint>& constraints);

} // namespace gs
