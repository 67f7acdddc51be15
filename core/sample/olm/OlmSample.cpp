#include "core/sample/SampleCase.h"

namespace gs {

using namespace std::chrono_literals;

/// A Subscription to a channel that its catalog has dropped.
void addOlmSample(GatherBuilder& gather)
{
    gather.object(fill(R"(
        apiVersion: operators.coreos.com/v1
        kind: OperatorGroup
        metadata: {name: invoice, namespace: invoice-system, creationTimestamp: "$created"}
        spec: {targetNamespaces: [invoice-system]}
        status: {namespaces: [invoice-system]})",
                       {{"created", gather.ago(50min)}}));
    gather.object(fill(R"(
        apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata: {name: invoice-operator, namespace: invoice-system, creationTimestamp: "$created"}
        spec: {channel: stable-2.1, installPlanApproval: Automatic, name: invoice-operator, source: partner-operators, sourceNamespace: openshift-marketplace}
        status:
          conditions:
          - message: "constraints not satisfiable: no operators found in channel stable-2.1 of package invoice-operator in the catalog referenced by subscription invoice-operator, subscription invoice-operator exists"
            reason: ConstraintsNotSatisfiable
            status: "True"
            type: ResolutionFailed)",
                       {{"created", gather.ago(49min)}}));
}

} // namespace gs
