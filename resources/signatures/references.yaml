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

- id: unit-absent-on-node
  match: 'Failed to (?:re)?(?:start|enable|load) (?<unit>[\w@.-]+\.service): Unit (?:\S+ )?(?:not found|file \S+ does not exist)'
  atLeast: 3
  rank: fault
  title: Something needs the unit {unit}, which the node's operating system does not have
  remedy: Use a version of that driver or script that supports this operating system, or install the package.
  confirm: Run `systemctl list-unit-files` on the node; the service may have another name there.
  source: kubeflow/kfp-tekton issue 38
  fires: 'Failed to restart open-iscsi.service: Unit not found.'
  quiet: 'Started iscsid.service - Open-iSCSI.'

- id: program-lacks-command
  match: 'unknown command "(?<command>[^"]+)" for "(?<program>[^"]+)"'
  rank: fault
  title: This version of {program} has no command {command}, so it is older or newer than its caller expects
  remedy: Use the version of the program, or the base image, that belongs to this release.
  confirm: Ask the program for its version.
  source: spf13/cobra args.go
  fires: 'Error: unknown command "serve" for "opm"'
  quiet: 'Use "opm [command] --help" for more information about a command.'

- id: aggregated-api-untrusted
  match: 'certificate signed by unknown authority.{0,300}Trying to reach: .https://[^/]+/apis/(?<api>[\w./-]+)'
  title: The aggregated API {api} serves a certificate that its APIService's caBundle does not cover, which breaks discovery
  remedy: Put the signing authority into the APIService, or remove the APIService if its product is gone.
  confirm: Compare the issuer of the Service's certificate with caBundle in `oc get apiservices -o yaml`.
  source: openshift/origin issue 18125
  fires: "Error: 'x509: certificate signed by unknown authority' Trying to reach: 'https://172.30.9.9:443/apis/shop.example.com/v1'"
  quiet: "Trying to reach: 'https://172.30.9.9:443/apis/shop.example.com/v1'"

- id: ignition-metadata-unreachable
  error: {target: metadata, failure: [refused, timeout, deadline, no-route, no-network]}
  also: 'GET error: .{0,80}(?:user_data|user-data|userData)'
  recovery: 'GET result: OK|fetched \w+ config'
  rank: cause
  atLeast: 8
  title: Ignition cannot reach the cloud's metadata service for its user data, since the VM's network has no route to it
  remedy: Enable DHCP and the metadata route on the subnet, or boot the VM with a config drive.
  confirm: Look on the VM's console for whether it got an address.
  source: openshift/installer issue 2863
  fires: 'GET error: Get "http://169.254.169.254/openstack/latest/user_data": dial tcp 169.254.169.254:80: connect: network is unreachable'
  quiet: 'GET http://169.254.169.254/openstack/latest/user_data: attempt #1'

- id: sdn-process-absent
  match: 'OpenShift SDN network process is not \(yet\?\) available'
  rank: fault
  atLeast: 8
  explains: [cni-sandbox-fails]
  title: The OpenShift SDN pod is not running on the node, so no pod there gets a network
  remedy: Repair that node's sdn pod. The message is normal for a minute after a boot.
  confirm: Run `oc get pods -n openshift-sdn -o wide`.
  source: k8snetworkplumbingwg/multus-cni issue 149
  fires: 'error in invoke Delegate add - "openshift-sdn": OpenShift SDN network process is not (yet?) available'
  quiet: 'openshift-sdn network plugin ready'

- id: node-address-inside-cluster-range
  match: 'Node IP (?<ip>\S+) conflicts with (?<range>service|cluster) network'
  explains: [sdn-node-has-no-subnet]
  severity: error
  title: The node's address {ip} lies inside the {range} network, so it is given no pod subnet
  remedy: Give the node an address outside that range. The service network cannot be changed after the install.
  confirm: Compare the node's address with `oc get network.config cluster -o yaml`.
  source: tangle329/k8s-ovs issue 4
  fires: 'error creating subnet for node worker-0, ip 172.30.4.4: Node IP 172.30.4.4 conflicts with service network 172.30.0.0/16'
  quiet: 'Created HostSubnet worker-0 (host: "worker-0", ip: "192.0.2.4", subnet: "10.128.2.0/23")'

- id: metal-host-not-adoptable
  match: 'Host adoption failed: '
  rank: fault
  title: Ironic cannot adopt an externally provisioned host, most likely because the BareMetalHost names no image
  remedy: Give the BareMetalHost the image that it runs, or detach it. Do not delete it while it is a node.
  confirm: Read the rest of its errorMessage for the missing parameter.
  source: openshift/installer issue 3975
  fires: 'Host adoption failed: Error while attempting to adopt node 0a1b: Some parameters were missing in its instance_info'
  quiet: 'Host adoption succeeded'

- id: process-cannot-chown
  rule: pod-crash-loop
  match: '\bch(?:own|mod): /\S+: Operation not permitted'
  subject: Pod
  rank: fault
  title: '{subject} tries to change the owner or mode of files, which its arbitrary user or a share that squashes root may not do'
  remedy: Use an image that leaves ownership alone, or give the directory the right owner on the storage.
  confirm: Compare `id` in the container with the directory's owner.
  source: BusyBox
  fires: 'chown: /var/lib/shop: Operation not permitted'
  quiet: "changed ownership of '/var/lib/shop' from root to shop"

- id: update-barred-by-unsupported-overrides
  match: 'UnsupportedConfigOverridesUpgradeable: setting: \[(?<settings>[^\]]+)\]'
  also: 'cannot be upgraded between minor versions|should not be upgraded between minor versions'
  title: An operator has unsupportedConfigOverrides ({settings}), which bar a minor update
  remedy: Remove them from the operator's resource once the cluster no longer needs them. A cluster of one master does.
  confirm: Read spec.unsupportedConfigOverrides of that operator's resource named cluster.
  source: okd-project/okd issue 1022
  fires: 'Cluster operator etcd cannot be upgraded between minor versions: UnsupportedConfigOverridesUpgradeable: setting: [useUnsupportedUnsafeNonHANonProductionUnstableEtcd]'
  quiet: 'UnsupportedConfigOverridesUpgradeable: NoUnsupportedConfigOverrides'

- id: cloud-credentials-awaited
  match: 'cloud credentials secret "(?<secret>[^"]+)" is not ready yet'
  atLeast: 8
  rank: fault
  title: Nothing makes the Secret {secret} from its CredentialsRequest, most likely because the cluster is in manual or STS mode
  remedy: Create the role and the Secret with ccoctl, or give the operator its role in the Subscription.
  confirm: Read credentialsMode in `oc get cloudcredential cluster -o yaml`.
  source: openshift/cloud-credential-operator issue 410
  fires: 'cloud credentials secret "shop-aws-cloud-creds-secret" is not ready yet'
  quiet: 'cloud credentials secret "shop-aws-cloud-creds-secret" is ready'

- id: haproxy-cannot-bind
  match: 'Starting (?:proxy|frontend) \S+: cannot bind socket'
  rank: general
  title: HAProxy cannot open its port, since another process holds it, SELinux forbids it or the address is not the host's
  remedy: Free the port. On a load balancer with SELinux, run `setsebool -P haproxy_connect_any 1`.
  confirm: Run `ss -ltnp` on that host.
  source: haproxy/haproxy issue 1667
  fires: '[ALERT] 068/110000 (9) : Starting proxy health: cannot bind socket [:::9444]'
  quiet: '[NOTICE] 068/110000 (9) : New worker #1 (11) forked'
