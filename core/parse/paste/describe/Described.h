#pragma once

#include "core/model/Object.h"

// An object that was read from `oc describe` has the API's own paths and types. It differs from YAML in these ways:
//
// - Much is never printed: affinity, security contexts, a pod's finalizers, UIDs, the messages and times of a pod's
//   conditions, the message of a waiting container. Ask isShown() before you take an absent field for "none". What is
//   printed as <none> is an empty list or map.
// - A deletion has an age but no date, so metadata.deletionTimestamp is there but is no time: "5m ago".
// - An event has no times. Event::lastAge and Event::firstAge come from `metadata.age` and `described.first.age`.
// - What no field of the API holds is kept under the top-level key `described`:
//
//   whole                     any         true unless the text was cut or filtered
//   deletion.age              any         for statedAge()
//   allocated.requests        Node        quantities by resource, summed over its pods; likewise allocated.limits
//   pods[]                    Node        namespace, name, requests and limits (cpu, memory) and age of each live pod
//   podCount                  Node        how many of those there are
//   podPhases                 workloads   running, waiting, succeeded, failed: counts of its pods
//   newReplicaSet             Deployment  a name
//   endpoints[]               Service     port, protocol and addresses[] ("IP:port", the first few) for each port
//   endpoints[]               Route       addresses[] for each backend
//   usedBy[]                  claim       the names of the pods that mount it
namespace gs::paste {

constexpr std::string_view describedKey = "described";

/// Whether the input says what `holder`, a part of `object`, has under `key`, even if that is nothing. Always true
/// for an object that was collected whole.
///
///     isShown(pod, pod.spec(), "affinity")         // false for a description
///     isShown(pod, container, "readinessProbe")    // true for a description that is not cut
bool isShown(const Object& object, Value holder, std::string_view key);

} // namespace gs::paste
