#pragma once

#include "core/analysis/admission/Quotas.h"

namespace gs {

/// A workload whose pods the API server does not let in.
struct Refusal {
    Value sign; ///< The condition, event or count that shows it.
    Value answer; ///< The API server's latest, if the input has it.
    std::optional<Time> since;
    /// The ReplicaSets that meet the refusal first, and repeat it in their conditions and events.
    std::vector<ObjectRef> sets;

    // The cause, where the objects show one that agrees with the answer.
    std::optional<QuotaRefusal> quota;
    Value missingAccount; ///< The template's serviceAccountName.
    Value refusedField; ///< In the template: what an SCC or Pod Security does not allow.
    Value allowance; ///< On the namespace: the range or level that applies.
};

std::optional<Refusal> refusalOf(const Cluster& cluster, const Object& workload);

/// A Deployment that has all the pods that it wants, all new and available.
bool isRolledOut(const Object& deployment);

} // namespace gs
