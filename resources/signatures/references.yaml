# A manifest or configuration names something that the cluster or the node does not have.
signatures:
- id: manifest-lacks-field
  match: 'ValidationError\((?<place>[^)]+)\): missing required field "(?<field>[^"]+)"'
  title: The manifest omits the field {field}, which this version's schema requires in {place}
  remedy: Add the field. If the manifest is a vendor's, take the one for this release.
  confirm: Read the schema with `oc explain`.
  source: kubernetes/kube-openapi pkg/util/proto/validation/errors.go
  fires: 'error validating data: ValidationError(Deployment.spec): missing required field "selector" in io.k8s.api.apps.v1.DeploymentSpec'
  quiet: 'deployment.apps/cart created'

- id: machine-config-owner-unknown
  match: 'failed to retrieve (?:UserID for username|GroupID for group): (?<owner>[\w.-]+)'
  rule: node-config-degraded
  lasting: true
  subject: Node
  title: A MachineConfig gives a file the owner {owner}, who does not exist on the node
  remedy: Use an existing user or a numeric id in that MachineConfig, or delete it.
  confirm: Look for the name in `oc get machineconfig -o yaml`.
  source: openshift/machine-config-operator pkg/daemon/file_writers.go
  fires: 'failed to retrieve file ownership for file "/etc/shop.conf": failed to retrieve UserID for username: shop'
  quiet: 'Writing file "/etc/shop.conf"'

- id: volume-plugin-absent
  match: 'no volume plugin matched'
  atLeast: 3
  title: No plug-in for this type of volume is installed, so its FlexVolume or CSI driver is missing or the in-tree one is gone
  remedy: Install the driver on every node. For a claim, use a storage class whose provisioner is running.
  confirm: Compare the volume's type with `oc get csidrivers`.
  source: kubernetes/kubernetes pkg/volume/plugins.go
  fires: 'failed to get Plugin from volumeSpec for volume "disk-0a1b" err=no volume plugin matched'
  quiet: 'Loaded volume plugin "kubernetes.io/csi"'

- id: network-interface-absent
  match: 'route ip\+net: no such network interface'
  atLeast: 3
  rank: fault
  explains: [cni-sandbox-fails]
  title: The configuration names a network interface that the node does not have under that name
  remedy: Use the interface's own name, not an alternative one, and keep the pod or service to nodes that have it.
  confirm: Run `ip link` on the node.
  source: containernetworking/plugins issue 1169
  fires: 'failed to create vlan device master "ens9": route ip+net: no such network interface'
  quiet: 'Add net1 [192.0.2.9/24] from shop/storage'

- id: runtime-changed-under-containers
  match: 'Killing container \w+ failed.{0,400}error opening file .{1,120}/status.: No such file'
  atLeast: 3
  title: The OCI runtime has no record of running containers, most likely because CRI-O was switched between runc and crun under them
  remedy: Drain and reboot the node.
  confirm: Compare the folders /run/runc and /run/crun with default_runtime in `crio config`.
  source: kubernetes-sigs/kubespray issue 11907
  fires: 'Killing container 0a1b failed: `/usr/bin/crun --root /run/crun kill 0a1b KILL` failed: error opening file `/run/crun/0a1b/status`: No such file or directory'
  quiet: 'Stopped container 0a1b: shop/cart-0/web'

- id: router-handover-fails
  match: 'Failed to get the (?:sockets from the old process|number of sockets to be transferred)'
  explains: [router-reload-fails]
  title: The old HAProxy does not hand its listeners over at a reload, most likely because it is overloaded or hung
  remedy: Restart the router pods one at a time. Add routers or reload less often if it returns.
  confirm: Count the haproxy processes in the pod, and look at its CPU use.
  source: openshift/router issue 471
  fires: '[ALERT] 068/110000 (41) : Failed to get the sockets from the old process!'
  quiet: 'router reloaded'

- id: name-resolves-to-loopback
  match: 'https?://(?!localhost|127\.)(?<host>[a-z][a-z0-9-]*\.[a-z0-9.-]+)\S*: dial tcp 127\.0\.[01]\.1:\d+: (?:connect|getsockopt): connection refused'
  unless: 'crc\.testing|\.localhost|\.localdomain'
  rank: fault
  atLeast: 3
  title: The name {host} resolves to 127.0.0.1 where the client runs, most likely through an entry in /etc/hosts
  remedy: Remove the name from the loopback line of /etc/hosts on the client or on the host that answers its DNS.
  confirm: Run `getent hosts {host}` from the same place.
  source: openshift/openshift-ansible issue 11833
  fires: 'Get "https://login.example.com/token": dial tcp 127.0.0.1:443: connect: connection refused'
  quiet: 'Get "https://localhost:6443/readyz": dial tcp 127.0.0.1:6443: connect: connection refused'
