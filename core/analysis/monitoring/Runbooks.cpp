#include "core/analysis/monitoring/Runbooks.h"

#include "core/base/Text.h"

#include <array>

namespace gs {

namespace {

struct RunbookFolder {
    std::string_view name;
    std::string_view alerts; ///< Separated by spaces.
};

constexpr auto folders = std::to_array<RunbookFolder>({
    {"cluster-dns-operator", "CoreDNSErrorsHigh"},
    {"cluster-etcd-operator",
     "etcdDatabaseQuotaLowSpace etcdGRPCReadRequestsSlow etcdGRPCRequestsSlow etcdGRPCWriteRequestsSlow "
     "etcdHighFsyncDurations etcdHighNumberOfFailedGRPCRequests etcdInsufficientMembers etcdMembersDown "
     "etcdNoLeader etcdSignerCAExpirationCritical"},
    {"cluster-image-registry-operator", "ImageRegistryStorageFull ImageRegistryStorageReadOnly"},
    {"cluster-kube-apiserver-operator",
     "AuditLogError ExtremelyHighIndividualControlPlaneCPU KubeAPIDown KubeAPIErrorBudgetBurn "
     "KubeAggregatedAPIErrors"},
    {"cluster-kube-controller-manager-operator",
     "GarbageCollectorSyncFailed KubeControllerManagerDown PodDisruptionBudgetAtLimit PodDisruptionBudgetLimit"},
    {"cluster-kube-descheduler-operator", "DeschedulerPSIDisabled"},
    {"cluster-kube-scheduler-operator", "KubeSchedulerDown"},
    {"cluster-logging-operator",
     "ClusterLogForwarderConfigNamingSchema ClusterLogForwarderNotReady ClusterLogForwarderOutputErrorRate "
     "CollectorHigh403ForbiddenResponseRate CollectorNodeDown"},
    {"cluster-monitoring-operator",
     "AlertmanagerClusterFailedToSendAlerts AlertmanagerFailedReload AlertmanagerFailedToSendAlerts "
     "ClusterMonitoringOperatorDeprecatedConfig ClusterOperatorDegraded ClusterOperatorDown "
     "KubeDeploymentReplicasMismatch KubeJobFailed KubeNodeNotReady KubePersistentVolumeFillingUp "
     "KubePersistentVolumeInodesFillingUp KubePodNotReady KubeletDown NodeClockNotSynchronising "
     "NodeFileDescriptorLimit NodeFilesystemAlmostOutOfFiles NodeFilesystemAlmostOutOfSpace "
     "NodeFilesystemFilesFillingUp NodeFilesystemSpaceFillingUp NodeRAIDDegraded PrometheusDuplicateTimestamps "
     "PrometheusKubernetesListWatchFailures PrometheusOperatorRejectedResources PrometheusPossibleNarrowSelectors "
     "PrometheusRemoteStorageFailures PrometheusRuleFailures PrometheusScrapeBodySizeLimitHit "
     "PrometheusTargetSyncFailure TargetDown TelemeterClientFailures ThanosRuleQueueIsDroppingAlerts "
     "ThanosRuleRuleEvaluationLatencyHigh"},
    {"cluster-network-operator",
     "NoOvnClusterManagerLeader NoOvnMasterLeader NoRunningOvnControlPlane NoRunningOvnMaster "
     "NodeWithoutOVNKubeNodePodRunning NorthboundStaleAlert OVNKubernetesControllerDisconnectedSouthboundDatabase "
     "OVNKubernetesNorthdInactive SouthboundStaleAlert V4SubnetAllocationThresholdExceeded"},
    {"cluster-openshift-apiserver-operator", "ImageStreamImportFailed"},
    {"cluster-version-operator", "ClusterVersionOperatorDown OpenShiftUpdateRiskMightApply"},
    {"machine-config-operator",
     "ExtremelyHighIndividualControlPlaneMemory HighOverallControlPlaneMemory KubeletHealthState "
     "MachineConfigControllerDrainError MachineConfigControllerPausedPoolKubeletCA "
     "MachineConfigControllerPoolAlert MachineConfigDaemonPivotError MachineConfigDaemonRebootError RuncDeprecated "
     "SystemMemoryExceedsReservation"},
});

} // namespace

std::string publishedRunbook(std::string_view alert)
{
    if (contains(alert, " "))
        return {};
    const std::string word = concat(" ", alert, " ");
    for (const RunbookFolder& folder : folders) {
        if (contains(concat(" ", folder.alerts, " "), word))
            return concat("https://github.com/openshift/runbooks/blob/master/alerts/", folder.name, "/", alert, ".md");
    }
    return {};
}

} // namespace gs
