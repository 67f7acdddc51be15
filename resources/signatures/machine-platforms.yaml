# Settings and resources of a platform that keep its machines from being made or from starting their kubelet.
signatures:
- id: vsphere-install-network-unknown
  explains: [install-config-invalid]
  match: ['platform\.vsphere\S*\.networks?\S*: Invalid value: .{0,120}unable to find network provided']
  insideNames: true
  severity: error
  title: The vSphere network in install-config.yaml is empty, or is no port group of the chosen cluster
  confirm: List the port groups with `govc ls network`, as the installer's user.
  remedy: Set the network to a port group that the cluster's hosts have and that this user may see.
  source: openshift-install
  fires: 'platform.vsphere.network: Invalid value: "": unable to find network provided'
  quiet: 'platform.vsphere.network: VM Network'

- id: vsphere-disk-below-template
  match: 'can.t resize disk down, initial capacity is larger'
  title: The MachineSet's diskGiB is smaller than the disk of its vSphere template
  confirm: Compare diskGiB with the template's disk.
  remedy: Raise diskGiB, then delete the failed Machine.
  source: the Machine API's vSphere provider
  fires: "can't resize disk down, initial capacity is larger: 125829120KiB, new capacity: 62914560KiB"
  quiet: 'resizing disk to 120 GiB'

- id: vsphere-pool-exhausted
  match: ['amount of (?<what>CPU|memory) resource available in the parent resource pool is insufficient', 'Insufficient resources to satisfy configured failover level for vSphere HA']
  title: vSphere has too little unreserved {what|capacity} to power on the machine
  confirm: Look at the reservations of the resource pool and at the cluster's HA admission control.
  remedy: Free or add capacity, or ask for a smaller machine.
  source: vCenter
  fires: 'The amount of CPU resource available in the parent resource pool is insufficient for the operation.'
  quiet: 'Using the parent resource pool'

- id: ovirt-capacity-short
  match: ['Low disk space on Storage Domain', 'Cannot run VM\. There is no host that satisfies current scheduling constraints']
  rank: fault
  title: oVirt has no room for the machine, on its storage domain or on a host that its scheduling rules allow
  confirm: The fault's detail names the storage domain, or the filter that ruled out each host.
  remedy: Free space or memory, or relax the affinity groups if there are fewer hosts than masters.
  source: the oVirt engine
  fires: 'Fault detail is "[Cannot add Virtual Disk. Low disk space on Storage Domain data.]". HTTP response code is "409".'
  quiet: 'Select the oVirt storage domain'

- id: metal-bridge-absent
  match: '(?<field>(?:provisioning|external)Bridge): Invalid value: .{0,80}could not find interface'
  insideNames: true
  severity: error
  title: The provisioning host lacks the bridge that {field} in install-config.yaml names
  confirm: Run `ip link show type bridge` on the provisioning host.
  remedy: Create the bridge, or name one that exists.
  source: openshift-install
  fires: 'platform.baremetal.provisioningBridge: Invalid value: "provisioning": could not find interface "provisioning"'
  quiet: 'provisioningBridge: provisioning'

- id: install-terraform-of-another-version
  match: ['Error parsing \S+\.tf: At \d+:\d+: Unknown token', 'Argument names must not be quoted']
  rank: fault
  title: The Terraform files are written for the other side of Terraform 0.12's change of syntax
  confirm: Compare `terraform version` with what the README of the UPI example asks for.
  remedy: Use the Terraform version that belongs to that branch of the installer.
  source: openshift/installer issues 2183 and 3680
  fires: 'Error: Error parsing /work/upi/main.tf: At 4:25: Unknown token: 4:25 IDENT formatlist'
  quiet: 'Terraform has been successfully initialized!'

- id: machine-credentials-unreadable
  match: 'failed to create scope for machine: error getting credentials secret'
  rank: general
  atLeast: 5
  title: The machine controller cannot get the Secret with its cloud credentials, so it makes no machines
  confirm: Run `oc get secrets -n openshift-machine-api` and `oc get credentialsrequests -n openshift-cloud-credential-operator`.
  remedy: Mend the CredentialsRequest of the Machine API, or create the Secret yourself in manual mode.
  source: the Machine API's providers
  fires: 'shop-worker-a: failed to create scope for machine: error getting credentials secret'
  quiet: 'shop-worker-a: created scope for machine'

- id: cloud-provider-configuration-refused
  match: 'could not init cloud provider "(?<provider>\w+)"'
  rank: general
  title: The {provider} cloud provider cannot start with the configuration or credentials that it is given
  confirm: Read the end of the message, and the ConfigMap cloud-provider-config in openshift-config with the Secret that it names.
  remedy: Correct the setting or renew the credentials.
  source: the kubelet and the cloud controller managers
  fires: 'could not init cloud provider "vsphere": Username is missing'
  quiet: 'Successfully initialized cloud provider: "vsphere"'

- id: kubelet-label-reserved
  match: 'failed to validate kubelet flags: unknown .kubernetes\.io. or .k8s\.io. labels specified with --node-labels'
  rank: fault
  title: The kubelet exits because --node-labels has a label under kubernetes.io that a node may not give itself
  confirm: Run `systemctl cat kubelet` on the node.
  remedy: Take the label out of the unit, and set it through the MachineSet or on the Node.
  source: the kubelet
  fires: "failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/infra]"
  quiet: 'FLAG: --node-labels="node.openshift.io/os_id=rhcos"'

- id: install-platform-needs-own-machines
  match: 'cannot create the cluster because \S+ is a UPI platform'
  severity: error
  title: On this platform the installer makes no machines, so create cluster is the wrong command
  confirm: Look at the platform in install-config.yaml.
  remedy: Run `openshift-install create ignition-configs`, boot your own hosts with the files, and follow them with wait-for.
  source: rgouveia-redhat/ocp-libvirt-upi issue 5
  fires: 'failed to generate asset "Terraform Variables": cannot create the cluster because "none" is a UPI platform'
  quiet: 'Installing on a UPI platform'
