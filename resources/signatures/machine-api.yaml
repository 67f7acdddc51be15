# Machines, their CSRs, the autoscaler, the cloud controller manager and cloud credentials.
signatures:
- id: machine-instance-gone
  match:
  - 'can.t find created instance'
  - 'Instance not found on provider'
  severity: error
  title: The Machine's instance was deleted outside the cluster, by a person or by the reclaiming of a spot instance
  confirm: Look for the deletion in the cloud's audit log.
  remedy: >-
    Confirm in the cloud's console that the instance is gone, since deleting a Machine destroys one that still exists.
    Then delete the Machine, and its MachineSet makes another. For a control-plane Machine, follow the etcd replacement
    steps.
  source: openshift/machine-api-operator pkg/controller/machine/controller.go
  fires: 'InstanceMissing: Instance not found on provider'
  quiet: 'InstanceNotCreated: Instance has not been created'

- id: machine-workers-not-running
  match: 'minimum worker replica count \(\d+\) not yet met'
  severity: error
  rank: fault
  title: 'Too few worker Machines have become nodes: they cannot be created, or boot without joining'
  confirm: Run `oc get machines -n openshift-machine-api`.
  remedy: >-
    For a Failed Machine, mend what its error says. For a Provisioned one, read its console for Ignition errors and look
    for pending CSRs.
  explains: [install-failed, ingress-routers-down]
  source: openshift/machine-api-operator pkg/operator/sync.go
  fires: 'minimum worker replica count (2) not yet met: current running replicas 0, waiting for [lab-worker-a1]'
  quiet: 'worker replica count met'

- id: machine-remediation-stopped
  match:
  - 'Remediation restricted due to exceeded number of unhealthy'
  - 'Short-circuiting remediation'
  alerts: MachineHealthCheckUnterminatedShortCircuit
  title: More Machines are unhealthy than maxUnhealthy allows, so the health check replaces none
  confirm: Run `oc get machinehealthchecks -n openshift-machine-api`.
  remedy: Find what the unhealthy nodes have in common before you raise maxUnhealthy.
  source: openshift/machine-api-operator pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
  fires: 'Remediation restricted due to exceeded number of unhealthy machines (total: 3, unhealthy: 2, maxUnhealthy: 40%)'
  quiet: 'Remediations are allowed'

- id: machine-user-data-missing
  match: 'user.?data secret.{0,160}not found'
  insideNames: true
  severity: error
  title: The Secret with the Machine's Ignition stub is missing, or the MachineSet names the wrong one
  confirm: Run `oc get secrets -n openshift-machine-api`.
  remedy: Correct userDataSecret in the providerSpec; it is usually worker-user-data.
  source: openshift/machine-api-provider-aws pkg/actuators/machine/controller_test.go
  fires: 'failed to get user data secret: Secret "worker-data" not found'
  quiet: 'user data secret loaded'

- id: machine-image-missing
  match:
  - 'error getting AMI'
  - 'InvalidAMIID\.(?:NotFound|Malformed|Unavailable)'
  severity: error
  title: The boot image (AMI) that the MachineSet names does not exist in this region or is not shared with the account
  remedy: Take the AMI of a working MachineSet in this region, then delete the failed Machine.
  source: openshift/machine-api-provider-aws pkg/actuators/machine/instances.go
  fires: 'error launching instance: error getting AMI: no image for given filters found'
  quiet: 'using AMI ami-0a1'

- id: machine-security-group-missing
  match: 'error getting security groups IDs'
  severity: error
  title: >-
    The security groups of the MachineSet cannot be found, most likely because it was copied from another cluster or
    release
  remedy: Copy the securityGroups filters from a working MachineSet of this cluster.
  source: openshift/machine-api-provider-aws pkg/actuators/machine/instances.go
  fires: 'error getting security groups IDs: no security group found'
  quiet: 'describing security groups'

- id: csr-no-machine
  match: 'failed to find machine (?:for node|with InternalDNS matching)'
  atLeast: 8
  rank: fault
  title: A node's CSR is not approved, since no Machine has that node's name
  detail: Hosts added by hand have no Machine. In a cloud, a custom DHCP domain makes the names differ.
  remedy: >-
    Check that the request is your host's, then approve it and the serving request that follows with `oc adm certificate
    approve NAME`.
  source: openshift/cluster-machine-approver pkg/controller/csr_check.go
  fires: 'csr-a1b2c: failed to find machine for node worker-3, cannot approve'
  quiet: 'CSR csr-a1b2c approved'

- id: csr-too-late
  match: 'CSR creation time .{10,60} not in range'
  title: >-
    The node asked for its certificate over two hours after its Machine was made, so it is not approved automatically
  remedy: Check that the request is your host's, then run `oc adm certificate approve NAME`.
  source: openshift/cluster-machine-approver pkg/controller/csr_check.go
  fires: 'csr-a1b2c: CSR creation time 2026-03-10 12:00:00 +0000 UTC not in range (2026-03-10 08:00:00 +0000 UTC, 2026-03-10 10:00:00 +0000 UTC)'
  quiet: 'CSR csr-a1b2c approved'

- id: csr-node-exists
  match:
  - 'already exists, cannot approve'
  - 'already has node ref, cannot approve'
  atLeast: 8
  rank: fault
  title: A known node asks for a first certificate again, most likely because its own expired while it was off
  detail: Such a request is never approved automatically.
  remedy: Check that the request is your host's, then run `oc adm certificate approve NAME`.
  source: openshift/cluster-machine-approver pkg/controller/csr_check.go
  fires: 'csr-a1b2c: node worker-1 already exists, cannot approve'
  quiet: 'CSR csr-a1b2c approved'

- id: csr-names-differ
  match: 'not in machine (?:names|addresses)'
  atLeast: 8
  rank: fault
  title: A kubelet's serving CSR has a name or address that its Machine does not list, so it is not approved
  detail: Until it is, logs and exec fail for that node.
  remedy: Mend the host's name or extra address, or approve the request once you have checked it.
  source: openshift/cluster-machine-approver pkg/controller/csr_check.go
  fires: 'csr-a1b2c: IP address ''192.0.2.7'' not in machine addresses: 192.0.2.6'
  quiet: 'CSR csr-a1b2c approved'

- id: csr-too-many
  match: 'too many recent pending CSRs'
  alerts: MachineApproverMaxPendingCSRsReached
  title: So many CSRs are pending that the approver has stopped approving any
  confirm: Run `oc get csr`.
  remedy: Approve those of your own nodes by hand, and find the host that keeps asking.
  source: openshift/cluster-machine-approver pkg/controller/controller.go
  fires: 'Pending CSRs: 140; Max pending allowed: 106. Difference between pending CSRs and machines > 100. Ignoring all CSRs as too many recent pending CSRs seen'
  quiet: 'Pending CSRs: 0'

- id: autoscaler-at-maximum
  match: 'didn.t trigger scale-up.{0,300}(?:max node group size reached|max cluster [\w, ]{1,30} reached)'
  title: The autoscaler adds no node, since a MachineAutoscaler or the ClusterAutoscaler is at its limit
  remedy: Raise maxReplicas or the resourceLimits, or lower the pods' requests.
  source: openshift/kubernetes-autoscaler cluster-autoscaler/core/scaleup/orchestrator/skippedreasons.go
  fires: 'pod didn''t trigger scale-up: 2 max node group size reached'
  quiet: 'pod triggered scale-up'

- id: autoscaler-backing-off
  match: 'in backoff after failed scale-up'
  rank: fault
  title: The autoscaler pauses, since the Machines that it last asked for did not become nodes
  confirm: Run `oc get machines -n openshift-machine-api`.
  remedy: Mend what those Machines report, usually quota or capacity.
  source: openshift/kubernetes-autoscaler cluster-autoscaler/core/scaleup/orchestrator/skippedreasons.go
  fires: 'pod didn''t trigger scale-up: 1 in backoff after failed scale-up'
  quiet: 'pod triggered scale-up'

- id: cloud-node-uninitialized
  match: 'nodes are available: \d+ node\(s\) had (?:untolerated )?taint \{node\.cloudprovider\.kubernetes\.io/uninitialized[^}]*\}(?:\.|, that the pod didn.t tolerate\.)'
  rule: pod-unschedulable
  insideNames: true
  severity: error
  subject: Pod
  title: >-
    {subject} cannot be scheduled: the cloud controller manager has not initialized the nodes,
    most likely because it cannot log in to the platform or find their VMs
  confirm: Run `oc get pods -n openshift-cloud-controller-manager`.
  remedy: 'Mend what its log names: the credentials, the cloud config, or a host name that differs from the VM''s.'
  explains: [install-failed, ingress-routers-down]
  source: kubernetes/cloud-provider api/well_known_taints.go
  fires: '0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.'
  quiet: 'Successfully initialized node master-0 with cloud provider'

- id: cloud-credentials-insufficient
  match:
  - 'cloud cred(?:ential)?s (?:are )?insufficient to satisfy'
  - 'root creds are not sufficient'
  alerts: CloudCredentialOperatorInsufficientCloudCreds
  severity: error
  title: The cluster's root cloud credential may neither create the operators' credentials nor stand in for them
  confirm: The cloud-credential-operator's log lists the denied actions.
  remedy: Give that identity the documented permissions, or replace it in kube-system.
  source: openshift/cloud-credential-operator pkg/aws/actuator/actuator.go
  fires: 'CloudCredsInsufficient: cloud creds are insufficient to satisfy CredentialsRequest'
  quiet: 'credentials are sufficient'

- id: cloud-credentials-failing
  match: '\d+ credentials requests are failing to sync'
  alerts: CloudCredentialOperatorProvisioningFailed
  severity: error
  rank: general
  title: >-
    The operators' cloud credentials cannot be provisioned, most likely because the root credential is expired, removed
    or too weak
  confirm: Read the conditions in `oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml`.
  remedy: Restore a valid root credential in kube-system.
  source: openshift/cloud-credential-operator pkg/operator/credentialsrequest/status.go
  fires: 'CredentialsFailing: 2 of 5 credentials requests are failing to sync.'
  quiet: '5 of 5 credentials requests provisioned and reconciled.'

- id: cloud-credentials-root-removed
  match: 'Parent credentials secret must be restored prior to upgrade'
  title: The root cloud credential was removed after the install, and a minor update needs it
  remedy: Create the Secret again for the update; it can be removed afterwards.
  source: openshift/cloud-credential-operator pkg/operator/utils/utils.go
  fires: 'MissingRootCredential: Parent credentials secret must be restored prior to upgrade: kube-system/aws-creds'
  quiet: 'root credential found'

- id: machine-cluster-label-missing
  match: 'missing "?machine\.openshift\.io/cluster-api-cluster"? label'
  insideNames: true
  lasting: true
  severity: error
  title: >-
    The Machine lacks the label with the cluster's infrastructure ID, most likely because its MachineSet was written by
    hand
  remedy: >-
    Copy the label machine.openshift.io/cluster-api-cluster from a working MachineSet into the selector and template.
  source: openshift/machine-api-provider-aws pkg/actuators/machine/utils.go
  fires: 'lab-worker-a: missing "machine.openshift.io/cluster-api-cluster" label'
  quiet: 'machine.openshift.io/cluster-api-cluster: lab-x7k2p'

- id: machine-subnet-in-other-zone
  match: 'mismatched subnet id \S+ and avail\w+ zone'
  lasting: true
  severity: error
  title: The MachineSet's subnet lies in another zone than its placement names
  remedy: Make placement.availabilityZone and the subnet agree, then delete the failed Machines.
  source: openshift/machine-api-provider-aws pkg/actuators/machine/instances.go
  fires: 'mismatched subnet id subnet-0ab12 and availibity zone us-east-1b'
  quiet: 'subnet id subnet-0ab12 in zone us-east-1b'

- id: cloud-instance-untagged
  match:
  - 'AWS cloud failed to find ClusterID'
  - 'no ClusterID Found'
  - 'ClusterID tags did not match'
  lasting: true
  severity: error
  title: The EC2 instance lacks the tag kubernetes.io/cluster/ID of this cluster, so the cloud provider does not start
  remedy: >-
    Tag the instances, subnets and one security group with kubernetes.io/cluster/ and the cluster's infrastructure name.
  explains: unit-failing
  source: https://github.com/rancher-archives/rke/issues/1350
  fires: 'failed to run Kubelet: could not init cloud provider "aws": AWS cloud failed to find ClusterID'
  quiet: 'AWS cloud filtering on ClusterID: lab-x7k2p'

- id: cloud-node-has-no-vm
  match: 'failed to get instance ID from cloud provider: (?:No VM found|Multiple vms found|instance not found)'
  atLeast: 3
  severity: error
  rank: fault
  title: >-
    The cloud provider finds no single machine for the node: its name differs from the VM's, several VMs share it, or
    the account cannot see it
  detail: The node keeps its uninitialized taint, so nothing is scheduled there.
  remedy: >-
    Make the node's name unique and equal to the one that the cloud knows. On vSphere, also check disk.EnableUUID and
    the datacenter in the cloud config.
  explains: cloud-node-uninitialized
  source: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2475
  fires: 'error syncing ''worker-0'': failed to get instance ID from cloud provider: No VM found, requeuing'
  quiet: 'Successfully initialized node worker-0 with cloud provider'
