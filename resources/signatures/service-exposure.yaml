# Load balancers, certificates and meshes in front of a workload.
signatures:
- id: balancer-security-groups-ambiguous
  match: 'Multiple tagged security groups found for instance'
  explains: [ingress-no-load-balancer]
  title: Several of a node's security groups carry the cluster's tag, so AWS load balancers cannot be set up
  remedy: Remove the kubernetes.io/cluster tag from the groups that were added to the instance.
  source: the AWS cloud provider
  fires: 'failed to ensure load balancer: Multiple tagged security groups found for instance i-0a1b; ensure only the k8s security group is tagged'
  quiet: 'Ensured load balancer'

- id: acme-rate-limited
  match: ':error:rateLimited'
  explains: [requests-rate-limited]
  title: The ACME authority's rate limit is used up, most likely by reissuing or failing for the same names
  remedy: Wait for the time that the message gives, keep the issued Secret across reinstalls, and test with the staging issuer.
  source: cert-manager
  fires: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'
  quiet: 'Order completed successfully'

- id: cni-plugin-cannot-start
  match: 'error in getting result from AddNetwork: (?:netplugin failed[^:]{0,30}: )?exit status 12[67]'
  explains: [cni-sandbox-fails, attempt-pod-sandbox]
  title: A CNI plugin that Multus calls cannot run, because a command or library that it needs is missing on the node
  remedy: Install the build of that plugin, or of its mesh operator, that is made for this release of OpenShift.
  source: Multus
  fires: 'error adding container to network "mesh-cni": delegateAdd: error in getting result from AddNetwork: exit status 127'
  quiet: 'AddedInterface: Add eth0 [192.0.2.4/23] from ovn-kubernetes'
