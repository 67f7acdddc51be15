# The disks of virtual machines, and GPUs.
signatures:
- id: vm-disk-not-shared
  match: '(?:denied the request|Error from server|Error migrating).{0,400}?live migration requires that all PVCs must be shared'
  title: The virtual machine cannot leave its node while it runs, because a disk's claim is not ReadWriteMany
  remedy: Stop the machine for the maintenance, or move its disks to storage that offers ReadWriteMany.
  source: KubeVirt
  fires: 'denied the request: cannot migrate VMI: PVC disk is not shared, live migration requires that all PVCs must be shared (using ReadWriteMany access mode)'
  quiet: 'DisksNotLiveMigratable: cannot migrate VMI: PVC disk is not shared, live migration requires that all PVCs must be shared'

- id: vm-storage-profile-empty
  match: 'no accessMode defined (?:in )?DV nor on StorageProfile for (?<class>\S+) StorageClass'
  title: The importer does not know the provisioner of {class}, so its StorageProfile gives the disk no access mode
  remedy: Set claimPropertySets in that StorageProfile, or accessModes in the DataVolume.
  source: the Containerized Data Importer
  fires: 'ErrClaimNotValid: no accessMode defined DV nor on StorageProfile for nfs StorageClass'
  quiet: 'StorageProfile for nfs StorageClass updated'

- id: gpu-node-not-labelled
  match: 'Could not find kernel full version'
  title: The GPU operator finds no node labelled with a GPU, because there is none or Node Feature Discovery does not run
  remedy: Add a node with a GPU, install Node Feature Discovery and create its NodeFeatureDiscovery object.
  source: https://github.com/NVIDIA/gpu-operator/issues/64
  fires: "Failed to apply transformation 'nvidia-driver-daemonset' with error: 'ERROR: Could not find kernel full version'"
  quiet: 'Found kernel full version 5.14.0'
