# The storage of the clouds and vSphere, Ceph and LVM.
signatures:
- id: ebs-volume-gone
  match: 'InvalidVolume\.NotFound'
  also: 'attach'
  unless: 'detach'
  lasting: true
  severity: error
  explains: [volume-wait-timeout]
  title: The EBS volume behind the PersistentVolume was deleted, or is in another region or account
  remedy: >-
    Check the region and account first. If it was deleted, restore it from a snapshot and create a PersistentVolume with
    the new id. Set the old one to Retain before you delete its claim.
  confirm: Run `aws ec2 describe-volumes` with the id.
  source: kubernetes-sigs/aws-ebs-csi-driver pkg/cloud/cloud.go
  fires: 'AttachVolume.Attach failed for volume "pvc-4f1c" : InvalidVolume.NotFound: The volume ''vol-0a1b'' does not exist.'
  quiet: 'Attached volume vol-0a1b'

- id: ebs-driver-unauthorized
  match: 'could not (?:create volume in EC2|attach volume).{0,300}(?:UnauthorizedOperation|WebIdentityErr|AccessDenied|NoCredentialProviders|get credentials)'
  atLeast: 3
  lasting: true
  severity: error
  explains: [csi-provisioner-silent, volume-wait-timeout]
  title: The EBS driver's AWS credentials are missing or lack the right to manage volumes
  remedy: Mend the role or user behind the Secret ebs-cloud-credentials, with its trust policy.
  confirm: Look for the denied call in CloudTrail.
  source: kubernetes-sigs/aws-ebs-csi-driver pkg/cloud/cloud.go
  fires: 'could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation.'
  quiet: 'created volume vol-0a1b in EC2'

- id: disk-held-by-another-machine
  match: 'VolumeInUse: |is already attached to an instance|RESOURCE_IN_USE_BY_ANOTHER_RESOURCE|cannot be attached to the VM because it is already attached|volume is attached to a different instance'
  atLeast: 3
  explains: [volume-wait-timeout]
  title: The cloud still has the disk attached to another machine, most likely one that failed or was removed without a drain
  remedy: Make sure that nothing there writes to the disk, then detach it in the cloud.
  confirm: Compare the disk's attachment in the cloud with `oc get volumeattachments`.
  source: kubernetes-sigs/aws-ebs-csi-driver CHANGELOG.md
  fires: 'AttachVolume.Attach failed for volume "pvc-4f1c" : VolumeInUse: vol-0a1b is already attached to an instance'
  quiet: 'Attached volume vol-0a1b to instance i-0c2d'

- id: disk-limit-of-machine
  match: 'AttachmentLimitExceeded|maximum number of data disks allowed to be attached|Exceeded limit ''maximum_persistent_disks'''
  explains: [volume-wait-timeout]
  title: The node has as many disks attached as its machine type allows
  remedy: Spread the pods over more nodes, or use a larger machine type.
  confirm: Compare the machine's disks with the count in `oc get csinodes -o yaml`.
  source: kubernetes-sigs/aws-ebs-csi-driver pkg/cloud/cloud.go
  fires: 'The maximum number of data disks allowed to be attached to a VM of this size is 4.'
  quiet: 'Attached data disk at LUN 3'

- id: disk-in-another-zone
  match: 'InvalidVolume\.ZoneMismatch|cannot be attached to the VM because it is not in (?:the same )?zone'
  lasting: true
  explains: [volume-wait-timeout]
  title: The disk is in another zone than the pod's node, and its PersistentVolume does not keep the pod there
  remedy: Run the pod in the disk's zone, and use WaitForFirstConsumer for new claims.
  confirm: Compare the disk's zone with the node's topology label.
  source: kubernetes-sigs/aws-ebs-csi-driver issue 52
  fires: 'InvalidVolume.ZoneMismatch: The volume ''vol-0a1b'' is not in the same availability zone as instance ''i-0c2d'''
  quiet: 'Attached volume vol-0a1b in zone us-east-1a'

- id: efs-name-unresolved
  match: 'Failed to resolve "?fs-[\w-]+\.efs\.\S+'
  severity: error
  explains: [volume-wait-timeout]
  title: The EFS file system has no mount target in the node's zone, or the VPC does not resolve its name
  remedy: >-
    Create a mount target in each zone of the nodes, switch on the VPC's DNS host names, and check the file system's id.
  confirm: Run `aws efs describe-mount-targets` with the id.
  source: aws/efs-utils src/mount_efs/dns_resolver.py
  fires: 'Output: Failed to resolve "fs-0a1b2c3d.efs.us-east-1.amazonaws.com" - check that your file system ID is correct'
  quiet: 'Mounted fs-0a1b2c3d.efs.us-east-1.amazonaws.com'

- id: vsphere-disk-uuid-off
  match: 'disk: \S+ not attached to node|Could not find attached VMDK|disk\.EnableUUID\W{1,6}(?:is )?(?:set to )?false'
  severity: error
  explains: [volume-wait-timeout]
  title: The node cannot identify its vSphere disk, most likely because disk.EnableUUID is not set on the VM
  remedy: Drain and power off the VM, set disk.EnableUUID to TRUE, and start it.
  confirm: Look for wwn entries in /dev/disk/by-id on the node.
  source: kubernetes-sigs/vsphere-csi-driver pkg/csi/service/osutils/linux_os_utils.go
  fires: 'MountVolume.MountDevice failed for volume "pvc-4f1c" : rpc error: code = NotFound desc = disk: 6000c29a not attached to node'
  quiet: 'disk 6000c29a attached to node worker-1'

- id: vsphere-no-shared-datastore
  match: 'no shared datastores? found|failed to get shared datastores|No compatible datastores? found'
  severity: error
  explains: [csi-provisioner-silent]
  title: No datastore is both visible to every node's host and allowed by the storage policy
  alternatives: 'A node''s VM cannot be found: the message ends in that error.'
  remedy: Mount and tag the datastore on all hosts, and give the vCenter user rights on it.
  confirm: Check the policy's compatible datastores in vCenter.
  source: kubernetes-sigs/vsphere-csi-driver pkg/common/cns-lib/node/nodes.go
  fires: 'failed to get shared datastores in kubernetes cluster. Error: no shared datastores found for nodeVm: VirtualMachine:vm-42'
  quiet: 'shared datastores: [ds1]'

- id: vsphere-disk-locked
  match: 'The resource ''volume'' is in use|Failed to add disk ''?scsi\d'
  atLeast: 3
  explains: [volume-wait-timeout]
  title: The vSphere disk is still attached to another VM, or locked by a snapshot or backup
  remedy: Detach it from the old VM without deleting its files, and remove snapshots of node VMs.
  confirm: Find the volume under Container Volumes in vCenter.
  source: kubernetes-sigs/vsphere-csi-driver pkg/syncer/cbtsync.go
  fires: 'failed to attach disk: "4f1c" with node: "worker-1". fault: The resource ''volume'' is in use.'
  quiet: 'attached disk 4f1c to scsi0:1'

- id: cinder-volume-stuck
  match: 'Invalid volume: .{0,120}status must be'
  atLeast: 3
  explains: [volume-wait-timeout]
  title: The Cinder volume is stuck in a state from an earlier attach or detach
  remedy: Make sure that no server uses it, then have an OpenStack administrator delete the stale attachment.
  confirm: Run `openstack volume show` with its id.
  source: openstack/cinder cinder/group/api.py
  fires: 'Invalid volume: Volume 4f1c status must be available or downloading to reserve, but the current status is attaching.'
  quiet: 'Volume 4f1c status is available'

- id: ceph-image-in-use
  match: 'rbd image \S+ is still being used'
  atLeast: 3
  explains: [volume-wait-timeout]
  title: Another node still has the RBD image mapped, most likely one that lost contact without unmounting it
  remedy: Reboot or fence that node. Do not force the map while it can still write.
  confirm: Run `rbd status` on the image to see the watcher's address.
  source: ceph/ceph-csi internal/rbd/controllerserver.go
  fires: 'rpc error: code = Internal desc = rbd image pool/csi-vol-4f1c is still being used'
  quiet: 'rbd image pool/csi-vol-4f1c mapped'

- id: ceph-full
  match: '\b\d+ full osd\(s\)|\b\d+ pool\(s\) full'
  severity: error
  explains: [volume-wait-timeout, csi-operation-stuck, ceph-groups-inactive]
  title: Ceph has reached its full ratio and refuses every write
  remedy: Add OSDs. To delete data, the full ratio may have to be raised a little for a short time.
  confirm: Run `ceph osd df`.
  alerts: [CephClusterCriticallyFull, CephClusterReadOnly, CephOSDCriticallyFull]
  source: [Ceph, openshift/runbooks alerts/openshift-container-storage-operator/CephClusterReadOnly.md]
  fires: 'health: HEALTH_ERR 1 full osd(s); 3 pool(s) full'
  quiet: 'health: HEALTH_OK'

- id: ceph-groups-inactive
  match: 'Reduced data availability: \d+ pgs? inactive|OSD count \d+ < osd_pool_default_size'
  recovery: 'Health check cleared: PG_AVAILABILITY'
  rank: fault
  atLeast: 3
  explains: [volume-wait-timeout, csi-operation-stuck, csi-provisioner-silent]
  title: Ceph has too few working OSDs for its pools' replicas, so their I/O blocks
  remedy: Bring the OSDs back, or add some in enough failure domains. Remove none while data is degraded.
  confirm: Run `ceph osd tree` and `ceph health detail`.
  source: rook/rook pkg/daemon/ceph/client/status_test.go
  fires: 'HEALTH_WARN Reduced data availability: 32 pgs inactive'
  quiet: 'pgs: 32 active+clean'

- id: ceph-monitors-unreachable
  match: 'monclient(?:\(hunting\))?: authenticate timed out|RADOS timed out \(error connecting to the cluster|no mds server is up or the cluster is laggy'
  rank: fault
  atLeast: 3
  explains: [volume-wait-timeout, csi-operation-stuck]
  title: Ceph does not answer, since its monitors have no quorum or the network blocks them
  remedy: Mend the mon and mds pods, and check ports 3300 and 6789 and the MTU between the nodes.
  confirm: Run `ceph status` in the toolbox.
  alerts: [CephMonQuorumLost, CephMonQuorumAtRisk]
  source: rook/rook Documentation/Troubleshooting/ceph-common-issues.md
  fires: 'monclient(hunting): authenticate timed out after 300'
  quiet: 'monclient: found mon.a'

- id: ceph-disk-not-empty
  match: 'belonging to a different ceph cluster|skipping OSD configuration as no devices matched'
  speaker: 'osd-prepare'
  title: Rook makes no OSD of a disk that holds a file system or the data of an earlier Ceph cluster
  remedy: Give it an empty raw disk. Wiping one destroys its data, so check first what it holds.
  confirm: Run `lsblk -f` on the node.
  source: rook/rook pkg/daemon/ceph/osd/daemon.go
  fires: 'cephosd: skipping OSD configuration as no devices matched the storage settings for this node "worker-1"'
  quiet: 'cephosd: device "sdb" is available.'

- id: ceph-clock-skew
  match: 'clock skew detected on mon'
  insideNames: true
  atLeast: 3
  title: The clocks of Ceph's monitor nodes differ, since chrony has no common time source
  remedy: Give all nodes a reachable NTP server with a MachineConfig.
  confirm: Run `chronyc sources` on those nodes.
  alerts: [NodeClockNotSynchronising]
  source: rook/rook deploy/examples/monitoring/localrules.yaml
  fires: 'HEALTH_WARN clock skew detected on mon.b, mon.c'
  quiet: 'HEALTH_OK 3 mons in quorum'

- id: lvms-no-usable-disk
  match: 'NoAvailableDevicesForVG|there were no available devices to create it'
  speaker: 'lvm|vg-manager'
  title: LVM Storage finds no empty disk, since those that it sees have partitions or a file system
  remedy: Add an empty disk and name it in deviceSelector. Wiping one destroys its data.
  confirm: Read the excluded devices in `oc get lvmcluster -A -o yaml`.
  source: openshift/lvm-operator internal/controllers/vgmanager/controller.go
  fires: 'NoAvailableDevicesForVG: the volume group vg1 does not exist and there were no available devices to create it'
  quiet: '/dev/sda has children block devices and could not be considered'

- id: lvms-no-space
  match: 'no enough space left on VG|Volume group "[^"]+" has insufficient free space|NotEnoughCapacity'
  explains: [csi-provisioner-silent]
  title: The node's LVM volume group has no room for the claim
  remedy: Add a disk to the device class, or ask for less.
  confirm: Run `vgs` and `lvs` on the node.
  source: openshift/lvm-operator docs/domain/concepts.md
  fires: 'rpc error: code = ResourceExhausted desc = no enough space left on VG: free=1073741824, requested=10737418240'
  quiet: 'created a new LV in vg1'

- id: csi-backend-exhausted
  match: '(?:failed to provision volume with StorageClass|AttachVolume\.Attach failed).{0,300}?code = ResourceExhausted'
  rank: general
  title: The storage behind the driver is out of capacity, or at a limit on its number of volumes
  remedy: Free or add capacity, or raise the limit that the message names.
  source: okteto/okteto issue 929
  fires: 'failed to provision volume with StorageClass "block": rpc error: code = ResourceExhausted desc = volume limit (10) has been reached'
  quiet: Successfully provisioned volume pvc-4f1c

- id: csi-secret-missing
  match:
  - 'error getting secret (?<secret>\S+) in namespace \S+ secrets "[^"]+" not found'
  - 'failed to find the secret (?<secret>\S+) in the namespace \S+ with error: secrets "[^"]+" not found'
  title: The Secret {secret}, which the StorageClass or volume names for its driver, does not exist
  remedy: Create it in the namespace that the csi.storage.k8s.io parameters give, or correct those.
  source: kubernetes-csi/external-provisioner pkg/controller/controller.go
  fires: 'error getting secret csi-login in namespace storage: secrets "csi-login" not found'
  quiet: secret/csi-login created

- id: ceph-class-misconfigured
  match:
  - (?:missing|error fetching) configuration for cluster ID
  - 'missing (?:ID|key) field .\w+. in secrets'
  - 'pool not found: pool \('
  title: The StorageClass names a Ceph cluster, pool or Secret that the CSI driver does not have
  remedy: >-
    Match clusterID to the driver's ConfigMap (with Rook, the cluster's namespace), pool to an existing one, and give
    the Secret its ID and key.
  source: ceph/ceph-csi internal/util/csiconfig.go and credentials.go
  fires: 'rpc error: code = InvalidArgument desc = missing configuration for cluster ID "storage"'
  quiet: 'clusterID: storage'

- id: ceph-kernel-client-unfit
  match:
  - 'rbd: failed to (?:load rbd kernel module|modprobe rbd)'
  - unknown filesystem type .ceph
  - 'modprobe: FATAL: Module (?:rbd|ceph) not found'
  - RBD image feature set mismatch
  title: The node's kernel lacks the Ceph module, or a feature of the image, so it cannot attach the volume
  confirm: Run `modprobe rbd` and `dmesg` on the node.
  remedy: Use a kernel with the rbd and ceph modules, and limit imageFeatures of the StorageClass to layering.
  source: rook/rook issues 664 and 1696
  fires: 'rbd: failed to load rbd kernel module (1)'
  quiet: 'rbd: loaded (major 252)'

- id: ceph-map-refused
  match: 'rbd: map failed: \((?:1|13)\) (?:Operation not permitted|Permission denied)'
  rank: fault
  title: Ceph refuses to map the image, most likely because the driver's user lacks rights on its pool
  remedy: Compare the caps in `ceph auth get` of the node's user with the pool and data pool of the StorageClass.
  source: rook/rook issue 12991
  fires: 'rbd: map failed: (1) Operation not permitted'
  quiet: 'rbd: map failed: (110) Connection timed out'

- id: vsphere-storage-cannot-reach-vcenter
  match: 'VSphere\w+(?:Degraded|Available): failed to connect to .{0,300}?(?:i/o timeout|no route to host|connection refused)'
  suspects: ClusterOperator storage
  title: The storage operator cannot reach vCenter on port 443, most likely because a firewall or proxy is in the way
  remedy: Open the port from the nodes to vCenter, or add vCenter to noProxy.
  source: okd-project/okd issue 621
  fires: 'VSphereProblemDetectorControllerDegraded: failed to connect to vcenter.example.com: Post "https://vcenter.example.com/sdk": dial tcp 192.0.2.9:443: i/o timeout'
  quiet: 'VSphereProblemDetectorControllerAvailable: All is well'

- id: vsphere-disk-catalog-fails
  match:
  - VSLM task failed
  - failed to attach (?:cns volume|disk).{0,1200}?operation is not allowed in the current state
  rank: fault
  title: vCenter's record of the disk is out of step with the datastore, most likely after a disk or VM was removed behind its back
  remedy: >-
    Find the failed task in vCenter, and have its administrator reconcile the datastore's disk catalog. Delete no VMDK
    by hand.
  source: kubernetes-sigs/vsphere-csi-driver issues 1590 and 2169
  fires: 'failed to attach cns volume: "4f1c" fault: CnsFault Reason: "VSLM task failed"'
  quiet: 'AttachVolume: Volume attached successfully'

- id: iscsi-multipath-unset
  match:
  - 'failed to stage volume: multipathd is not running'
  - multipath device not found when it is expected
  - unsupported find_multipaths
  title: The driver needs multipathd on the node, with find_multipaths set to no
  remedy: >-
    Enable iscsid and multipathd and write /etc/multipath.conf with a MachineConfig. That reboots the pool's nodes.
  source: NetApp/trident issues 608 and 920
  fires: 'rpc error: code = Internal desc = failed to stage volume: multipathd is not running'
  quiet: Multipath find_multipaths value found.

- id: trident-no-backend
  match: 'no available backends for storage class (?<class>[\w.-]*\w)'
  title: No Trident backend fits the StorageClass {class} and the claim, as when a SAN backend is asked for a shared file system
  remedy: Check that a backend is online and matches the class's selector. Use a NAS backend for ReadWriteMany.
  source: NetApp/trident issue 182
  fires: 'couldn''t provision a volume: no available backends for storage class block (will retry upon resync)'
  quiet: Added a new storage class

- id: csi-helper-missing
  match:
  - 'format of disk .{0,500}?errcode:\(executable file not found'
  - 'iscsiadm: (?:error while loading shared libraries|Could not load transport)'
  - 'you might need a /sbin/mount\.<type> helper program'
  title: The driver's image or the node lacks a tool that the volume needs, such as mkfs, iscsiadm or a mount helper
  remedy: >-
    Use a version of the driver that supports the node's operating system, or a file system type that it has tools for.
  explains: process-code-missing
  source:
  - kubernetes-csi/csi-driver-iscsi issue 93
  - openebs-archive/e2e-tests issue 399
  fires: 'format of disk "/dev/sdb" failed: type:("ext4") options:("rw,defaults") errcode:(executable file not found in $PATH) output:()'
  quiet: 'Disk successfully formatted (mkfs): ext4'
