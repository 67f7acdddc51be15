#include "core/sample/SampleCase.h"

namespace gs {

using namespace std::chrono_literals;

/// A Subscription to a channel that its catalog has dropped.
void addOlmSample(GatherBuilder& gather)
{
    gather.object(fill(R"(
        apiVersion: operators.coreos.com/v1
        kind: OperatorGroup
        metadata: {name: ledger, namespace: ledger-system, creationTimestamp: "$created"}
        spec: {targetNamespaces: [ledger-system]}
        status: {namespaces: [ledger-system]})",
                       {{"created", gather.ago(50min)}}));
    gather.object(fill(R"(
        apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata: {name: ledger-operator, namespace: ledger-system, creationTimestamp: "$created"}
        spec: {channel: stable-2.1, installPlanApproval: Automatic, name: ledger-operator, source: partner-operators, sourceNamespace: openshift-marketplace}
        status:
          conditions:
          - message: "constraints not satisfiable: no operators found in channel stable-2.1 of package ledger-operator in the catalog referenced by subscription ledger-operator, subscription ledger-operator exists"
            reason: ConstraintsNotSatisfiable
            status: "True"
            type: ResolutionFailed)",
                       {{"created", gather.ago(49min)}}));
}

} // namespace gs
