#pragma once

#include "core/analysis/resolution/Constraints.h"
#include "core/model/Cluster.h"

namespace gs {

/// A CSV of which the resolver says that no Subscription references it. It says so of every such CSV that takes part in
/// a conflict, whether or not that is what is wrong.
struct UnreferencedCsv {
    /// From the most pressing to the least.
    enum class State : std::uint8_t {
        /// A Subscription wants its package and has no CSV, so deleting it brings the operator back.
        Orphaned,
        /// It is the old half of an update.
        BeingReplaced,
        /// Nothing would install it again.
        Unmanaged,
        Claimed,
        Gone,
    };

    ObjectRef csv;
    State state = State::Unmanaged;
    ObjectRef other; ///< The Subscription that wants it, or the CSV that replaces it.
};

/// The most pressing of those that the constraints name.
std::optional<UnreferencedCsv> unreferencedCsvIn(const Cluster& cluster, std::string_view ns,
                                                 const std::vector<Constraint>& constraints);

} // namespace gs
