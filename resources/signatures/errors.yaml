# General readings: what a failure means for a class of target, whoever reports it. They yield to any signature that
# knows the message, and in a capture they count only for a speaker that is unwell.
signatures:
- id: dns-apps-record-missing
  error: {target: apps, failure: no-such-host}
  rank: cause
  title: DNS has no wildcard record for the cluster's routes, so {host} does not resolve
  detail: >-
    Every route is a name under the apps domain, and pods resolve it through the DNS servers of their node. The console,
    login and the ingress canary all fail without it.
  remedy: >-
    Add a wildcard record for the apps domain that points at the ingress load balancer or virtual IP, on the DNS servers
    that the nodes use. In a cloud, where the ingress operator publishes it, find out why that failed.
  confirm: Run `dig {host}` on a node. In a cloud, read `oc get dnsrecords -n openshift-ingress-operator -o yaml`.
  source: golang/go src/net/net.go
  fires:
  - 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.lab.example.com): Get "https://console-openshift-console.apps.lab.example.com": dial tcp: lookup console-openshift-console.apps.lab.example.com on 172.30.0.10:53: no such host'
  quiet:
  - 'Get "https://console-openshift-console.apps.lab.example.com": dial tcp 192.0.2.8:443: connect: connection refused'

- id: dns-api-record-missing
  error: {target: api, failure: no-such-host}
  rank: cause
  title: The API's name {host} does not resolve, since DNS has no record for it where the client runs
  detail: The client never reached the cluster, so this says nothing about the cluster's own health.
  remedy: >-
    Add a record for {host} that points at the API load balancer or virtual IP, in a zone that this client's DNS server
    answers for. In a cloud, check that the base domain is delegated to the hosted zone.
  confirm: Run `dig {host}` where the client runs, and `dig +trace {host}` for a public zone.
  source: golang/go src/net/net.go
  fires:
  - 'Get "https://api.lab.example.com:6443/version?timeout=32s": dial tcp: lookup api.lab.example.com on 192.0.2.53:53: no such host'
  quiet: ['Get "https://api.lab.example.com:6443/version": dial tcp 192.0.2.5:6443: i/o timeout']

- id: dns-api-int-record-missing
  error: {target: [api-int, config-server], failure: no-such-host}
  rank: cause
  title: The nodes' DNS has no record for {host}, so they cannot reach the API or fetch their configuration
  detail: Nodes use the api-int name for the API on port 6443 and for Ignition on port 22623.
  remedy: >-
    Add a record for {host} that points at the internal API load balancer, on the DNS servers that the nodes use. With
    installer-managed virtual IPs, the node's own CoreDNS answers for it and must come first in /etc/resolv.conf.
  confirm: Run `dig {host}` and `cat /etc/resolv.conf` on the node.
  source: golang/go src/net/net.go
  fires:
  - 'ignition[712]: GET error: Get "https://api-int.lab.example.com:22623/config/master": dial tcp: lookup api-int.lab.example.com on 192.0.2.53:53: no such host'
  quiet: ['ignition[712]: GET https://api-int.lab.example.com:22623/config/master: attempt #1']

- id: dns-name-unknown
  error: {failure: no-such-host}
  title: DNS does not know {host|the name that is asked for}
  detail: A DNS server answered that the name does not exist, so the network as far as that server works.
  remedy: Correct the name, add its record, or point the client at DNS servers that know it.
  confirm: Run `dig {host}` from the same pod or node, and compare with a machine where the name works.
  source: golang/go src/net/net.go
  fires: ['Post "https://billing.example.net/v1/usage": dial tcp: lookup billing.example.net on 172.30.0.10:53: no such host']
  quiet: ['pulled registry.example.com/tools/no-such-host-finder:1.0']

- id: dns-server-fails
  error: {failure: servfail}
  rank: fault
  title: The DNS server fails to answer for {host|the name that is asked for}, most likely because its upstream resolver does
  detail: >-
    This is SERVFAIL or no usable answer, and not a missing record. Cluster DNS forwards all names outside the cluster to
    the servers in the node's /etc/resolv.conf, and fails when those refuse or cannot be reached.
  remedy: Repair the upstream DNS servers or the way to them, or correct the forwarders in dns.operator/default.
  confirm: >-
    Read `oc logs -n openshift-dns -l dns.operator.openshift.io/daemonset-dns=default -c dns` for the failing upstream,
    and run `dig {host}` against each server of the node.
  source: golang/go src/net/dnsclient_unix.go
  fires: ['Get "https://sso.example.com/keys": dial tcp: lookup sso.example.com on 172.30.0.10:53: server misbehaving']
  quiet: ['[INFO] plugin/reload: Running configuration SHA512 = 0a1b']

- id: dns-server-unreachable
  error: {failure: resolver-down}
  title: The DNS server cannot be reached, so {host|the name that is asked for} does not resolve
  detail: >-
    No answer came from port 53 at all. From a pod that server is the cluster's DNS Service, so its pods are down or the
    pod network does not carry traffic to them. On a node it is the server in /etc/resolv.conf.
  remedy: Start the DNS server or open the way to it. Between nodes, the pod network needs UDP 6081 or 4789.
  confirm: Run `oc get pods -n openshift-dns -o wide`, and query the server in the message with `dig` from the same place.
  source: golang/go src/net/dnsclient_unix.go
  fires:
  - 'dial tcp: lookup db.shop.svc on 172.30.0.10:53: read udp 10.128.2.9:41000->172.30.0.10:53: i/o timeout'
  quiet: ['dial tcp 172.30.9.9:5432: i/o timeout']

- id: proxy-unreachable
  error: {target: proxy, failure: [refused, timeout, no-route, no-network, no-such-host, reset]}
  rank: cause
  title: The proxy {address} cannot be reached
  detail: The request was sent to the configured proxy and never got as far as its destination.
  remedy: Correct the proxy's address or open the way to it. Put internal destinations in noProxy.
  confirm: Read `oc get proxy cluster -o yaml`, and try the proxy with `curl -x` from a node.
  source: golang/go src/net/http/transport.go
  fires: ['Get "https://quay.io/v2/": proxyconnect tcp: dial tcp 192.0.2.80:3128: connect: connection refused']
  quiet: ['Get "https://quay.io/v2/": dial tcp 192.0.2.80:443: connect: connection refused']

- id: certificate-untrusted
  error: {failure: unknown-authority}
  title: The certificate of {host|the server} is signed by an authority that the client does not trust
  detail: >-
    The server has a private or replaced certificate, it sends no intermediate certificate, or a proxy on the way
    re-signs the traffic.
  remedy: Add the signing authority to the client's trust bundle; for the platform, that is the trustedCA of proxy/cluster.
  confirm: Read the issuer with `openssl s_client -showcerts -connect {address}` from the same place.
  source: golang/go src/crypto/x509/verify.go
  fires: ['Get "https://git.example.com/info": tls: failed to verify certificate: x509: certificate signed by unknown authority']
  quiet: ['Successfully pulled image "registry.example.com/tools/x509-certificate-exporter:3.1"']

- id: api-unreachable
  error: {target: [api, api-int], failure: [refused, timeout, no-route, eof, reset, tls-timeout]}
  title: No API server answers at {address}
  detail: The name resolves, but the load balancer is down or has no working API server behind it.
  alternatives:
  - 'No API server is running: `crictl ps -a` on a control-plane or bootstrap host shows kube-apiserver or etcd missing or exiting.'
  - 'The load balancer, virtual IP or a firewall is at fault: port 6443 answers on the hosts themselves.'
  remedy: Start from the control-plane hosts' own port 6443, and repair the first step that does not answer.
  confirm: Run `curl -k https://localhost:6443/readyz` on each control-plane host.
  source: golang/go src/net/dial.go
  fires: ['The connection to the server api.lab.example.com:6443 was refused - did you specify the right host or port?']
  quiet: ['Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...']
