# Why the network plugin of a node, or a plugin that Multus calls, does not get going.
signatures:
- id: sdn-route-taken
  insideNames: true
  match: 'ip route add (?<range>[\d./]+) dev tun0.{0,60}(?:exit status 2|File exists)'
  severity: error
  explains: [node-lacks-cni-config]
  title: The node already has a route for the cluster network {range}, most likely because Docker's bridge or a host network overlaps it
  confirm: Run `ip route` on the node.
  remedy: Move the bridge or the host's network to another range.
  source: OpenShift SDN
  fires: "SDN node startup failed: /usr/sbin/ip failed: '/usr/sbin/ip route add 10.128.0.0/14 dev tun0 proto kernel scope link': exit status 2"
  quiet: '+ ip route add 10.128.0.0/14 dev tun0 proto kernel scope link'

- id: sdn-cluster-network-absent
  match: 'SDN.{0,120}clusternetwork\S* "default" not found'
  rank: fault
  atLeast: 3
  title: The node runs OpenShift SDN, but the control plane has made no ClusterNetwork, so it uses another plugin or its SDN controller is down
  confirm: Compare the network plugin that is set for the masters with that of the node.
  remedy: Set the same plugin on both, and see that the SDN controller runs.
  source: IshentRas/cookbook-openshift3 issue 70
  fires: 'error: SDN node startup failed: clusternetwork "default" not found'
  quiet: 'Created ClusterNetwork default'

- id: sdn-node-address-wrong
  match: 'the IP in OpenShift \((?<registered>[^)]+)\) does not match DNS/hosts \((?<real>[^)]+)\)'
  explains: [host-unreachable]
  title: The node is registered with the address {registered} instead of {real}, so overlay traffic to it is lost
  detail: It has most likely picked the address of another interface, such as Docker's bridge, at its start.
  confirm: Compare the node's addresses and its HostSubnet with `ip address` on the host.
  remedy: Pin the node's IP in its configuration, and restart its node service.
  source: OpenShift SDN's debug.sh
  fires: 'Node n1.example.com: the IP in OpenShift (172.17.42.1) does not match DNS/hosts (192.0.2.9)'
  quiet: 'Node n1.example.com: the IP in OpenShift is 192.0.2.9'

- id: ovn-external-bridge-absent
  match: 'failed to lookup link br-ex: Link not found'
  rank: fault
  atLeast: 3
  title: The node has no br-ex, most likely because ovs-configuration.service failed at boot
  confirm: On the node, run `journalctl -b -u ovs-configuration`.
  remedy: Mend what that unit complains of, then reboot the node.
  source: OVN-Kubernetes
  fires: 'could not find IP addresses: failed to lookup link br-ex: Link not found'
  quiet: 'Found link br-ex'

- id: ovn-node-certificate-unsigned
  match: 'failed to start the (?:node )?certificate manager: certificate was not signed'
  rank: fault
  atLeast: 3
  title: Nobody approves the client certificate of the node's network pod, most likely because network-node-identity or the signer is down
  confirm: Run `oc get csr` and `oc get pods -n openshift-network-node-identity`.
  remedy: Mend the approver or kube-controller-manager. After a long shutdown, approve the kubelets' pending requests first.
  source: OVN-Kubernetes
  fires: 'failed to start the node certificate manager: certificate was not signed: context deadline exceeded'
  quiet: 'Waiting for certificate to be signed'

- id: cni-plugin-crashes
  match: 'netplugin failed but error parsing its diagnostic message'
  rank: general
  atLeast: 3
  explains: [cni-sandbox-fails]
  title: A CNI plugin ended without a proper answer, most likely because it crashed on its configuration or was killed
  confirm: Look for its panic, or for an OOM kill, in the node's journal.
  remedy: Check the attachment's configuration against the installed version of the plugin.
  source: k8snetworkplumbingwg/sriov-cni issues 72 and 110
  fires: 'netplugin failed but error parsing its diagnostic message "": unexpected end of JSON input'
  quiet: 'netplugin started'

- id: sriov-function-setting-refused
  match: 'failed to set vf \d+ (?<setting>vlan|MAC address|min_tx_rate|spoofchk|trust|link state)[^:]{0,80}: (?:operation not (?:permitted|supported)|invalid argument|protocol not supported)'
  explains: [cni-sandbox-fails]
  title: The network card's driver refuses the {setting} that the SR-IOV network sets on a virtual function
  confirm: Try the same setting with `ip link set` on the node, and read the kernel's log.
  remedy: Take the setting out of the SriovNetwork, or lift the card's policy that bars it, such as a VLAN trunk.
  source: k8snetworkplumbingwg/sriov-cni issue 291
  fires: 'SRIOV-CNI failed to configure VF "failed to set vf 5 vlan: operation not permitted"'
  quiet: 'set vf 5 vlan 100'
