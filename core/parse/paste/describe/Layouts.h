#pragma once

#include "core/parse/paste/describe/Forms.h"

// For these kinds `oc describe` has a layout of its own, rather than the object's fields.
namespace gs::paste::describe {

/// Adds to an object, which has its kind and metadata, all else that its entries say.
using Layout = void(Field& object, Entries entries);

Layout readPod, readNode;
Layout readDeployment, readReplicaSet, readStatefulSet, readDaemonSet, readJob, readCronJob, readDisruptionBudget;
Layout readService, readEndpoints, readRoute;
Layout readClaim, readVolume, readStorageClass;
Layout readNamespace, readQuota, readLimitRange;

/// What pods and templates share. `status` gets the containers' statuses.
void readPodSpec(Field& spec, Field& status, Entries entries);
/// Reads the entries from "Type:" on, of a pod's volume or a PersistentVolume.
void readVolumeSource(Field& volume, Entries entries);
/// The quotas that the description of a namespace lists.
std::vector<Field> quotasOfNamespace(Entries entries, std::string_view ns);

} // namespace gs::paste::describe
