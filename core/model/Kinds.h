#pragma once

#include "core/model/ObjectRef.h"

#include <array>

namespace gs::kinds {

inline constexpr Kind ConfigMap{"", "ConfigMap"};
inline constexpr Kind Endpoints{"", "Endpoints"};
inline constexpr Kind Event{"", "Event"};
inline constexpr Kind LimitRange{"", "LimitRange"};
inline constexpr Kind Namespace{"", "Namespace"};
inline constexpr Kind Node{"", "Node"};
inline constexpr Kind PersistentVolume{"", "PersistentVolume"};
inline constexpr Kind PersistentVolumeClaim{"", "PersistentVolumeClaim"};
inline constexpr Kind Pod{"", "Pod"};
inline constexpr Kind ReplicationController{"", "ReplicationController"};
inline constexpr Kind ResourceQuota{"", "ResourceQuota"};
inline constexpr Kind Secret{"", "Secret"};
inline constexpr Kind Service{"", "Service"};
inline constexpr Kind ServiceAccount{"", "ServiceAccount"};
inline constexpr Kind MutatingWebhookConfiguration{"admissionregistration.k8s.io", "MutatingWebhookConfiguration"};
inline constexpr Kind ValidatingWebhookConfiguration{"admissionregistration.k8s.io", "ValidatingWebhookConfiguration"};
inline constexpr Kind CustomResourceDefinition{"apiextensions.k8s.io", "CustomResourceDefinition"};
inline constexpr Kind APIService{"apiregistration.k8s.io", "APIService"};
inline constexpr Kind DaemonSet{"apps", "DaemonSet"};
inline constexpr Kind Deployment{"apps", "Deployment"};
inline constexpr Kind ReplicaSet{"apps", "ReplicaSet"};
inline constexpr Kind StatefulSet{"apps", "StatefulSet"};
inline constexpr Kind DeploymentConfig{"apps.openshift.io", "DeploymentConfig"};
inline constexpr Kind HorizontalPodAutoscaler{"autoscaling", "HorizontalPodAutoscaler"};
inline constexpr Kind CronJob{"batch", "CronJob"};
inline constexpr Kind Job{"batch", "Job"};
inline constexpr Kind CertificateSigningRequest{"certificates.k8s.io", "CertificateSigningRequest"};
inline constexpr Kind ClusterOperator{"config.openshift.io", "ClusterOperator"};
inline constexpr Kind ClusterVersion{"config.openshift.io", "ClusterVersion"};
inline constexpr Kind Infrastructure{"config.openshift.io", "Infrastructure"};
inline constexpr Kind Lease{"coordination.k8s.io", "Lease"};
inline constexpr Kind EndpointSlice{"discovery.k8s.io", "EndpointSlice"};
inline constexpr Kind Machine{"machine.openshift.io", "Machine"};
inline constexpr Kind MachineSet{"machine.openshift.io", "MachineSet"};
inline constexpr Kind ControllerConfig{"machineconfiguration.openshift.io", "ControllerConfig"};
inline constexpr Kind MachineConfig{"machineconfiguration.openshift.io", "MachineConfig"};
inline constexpr Kind MachineConfigPool{"machineconfiguration.openshift.io", "MachineConfigPool"};
inline constexpr Kind NetworkPolicy{"networking.k8s.io", "NetworkPolicy"};
inline constexpr Kind ClusterCatalog{"olm.operatorframework.io", "ClusterCatalog"};
inline constexpr Kind ClusterExtension{"olm.operatorframework.io", "ClusterExtension"};
inline constexpr Kind ClusterExtensionRevision{"olm.operatorframework.io", "ClusterExtensionRevision"};
inline constexpr Kind ClusterObjectSet{"olm.operatorframework.io", "ClusterObjectSet"};
inline constexpr Kind IngressController{"operator.openshift.io", "IngressController"};
inline constexpr Kind CatalogSource{"operators.coreos.com", "CatalogSource"};
inline constexpr Kind ClusterServiceVersion{"operators.coreos.com", "ClusterServiceVersion"};
inline constexpr Kind InstallPlan{"operators.coreos.com", "InstallPlan"};
inline constexpr Kind OLMConfig{"operators.coreos.com", "OLMConfig"};
inline constexpr Kind OperatorCondition{"operators.coreos.com", "OperatorCondition"};
inline constexpr Kind OperatorGroup{"operators.coreos.com", "OperatorGroup"};
inline constexpr Kind Subscription{"operators.coreos.com", "Subscription"};
inline constexpr Kind PodDisruptionBudget{"policy", "PodDisruptionBudget"};
inline constexpr Kind ClusterRole{"rbac.authorization.k8s.io", "ClusterRole"};
inline constexpr Kind ClusterRoleBinding{"rbac.authorization.k8s.io", "ClusterRoleBinding"};
inline constexpr Kind Role{"rbac.authorization.k8s.io", "Role"};
inline constexpr Kind RoleBinding{"rbac.authorization.k8s.io", "RoleBinding"};
inline constexpr Kind Route{"route.openshift.io", "Route"};
inline constexpr Kind PriorityClass{"scheduling.k8s.io", "PriorityClass"};
inline constexpr Kind SecurityContextConstraints{"security.openshift.io", "SecurityContextConstraints"};
inline constexpr Kind CSIDriver{"storage.k8s.io", "CSIDriver"};
inline constexpr Kind CSINode{"storage.k8s.io", "CSINode"};
inline constexpr Kind StorageClass{"storage.k8s.io", "StorageClass"};
inline constexpr Kind VolumeAttachment{"storage.k8s.io", "VolumeAttachment"};

inline constexpr std::array all{ConfigMap,
                                Endpoints,
                                Event,
                                LimitRange,
                                Namespace,
                                Node,
                                PersistentVolume,
                                PersistentVolumeClaim,
                                Pod,
                                ReplicationController,
                                ResourceQuota,
                                Secret,
                                Service,
                                ServiceAccount,
                                MutatingWebhookConfiguration,
                                ValidatingWebhookConfiguration,
                                CustomResourceDefinition,
                                APIService,
                                DaemonSet,
                                Deployment,
                                ReplicaSet,
                                StatefulSet,
                                DeploymentConfig,
                                HorizontalPodAutoscaler,
                                CronJob,
                                Job,
                                CertificateSigningRequest,
                                ClusterOperator,
                                ClusterVersion,
                                Infrastructure,
                                Lease,
                                EndpointSlice,
                                Machine,
                                MachineSet,
                                ControllerConfig,
                                MachineConfig,
                                MachineConfigPool,
                                NetworkPolicy,
                                ClusterCatalog,
                                ClusterExtension,
                                ClusterExtensionRevision,
                                ClusterObjectSet,
                                IngressController,
                                CatalogSource,
                                ClusterServiceVersion,
                                InstallPlan,
                                OLMConfig,
                                OperatorCondition,
                                OperatorGroup,
                                Subscription,
                                PodDisruptionBudget,
                                ClusterRole,
                                ClusterRoleBinding,
                                Role,
                                RoleBinding,
                                Route,
                                PriorityClass,
                                SecurityContextConstraints,
                                CSIDriver,
                                CSINode,
                                StorageClass,
                                VolumeAttachment};

} // namespace gs::kinds
