signatures:
- id: etcd-member-lost-data
  match: 'member (?<member>[0-9a-f]{12,16}) has already been bootstrapped'
  severity: error
  title: The etcd member {member} has lost its data, and cannot join again as a new member
  detail: >-
    The other members remember this one, but it starts with an empty data directory. That happens when one host is
    installed again while the others keep running, or when its `/var/lib/etcd` is wiped.
  remedy: >-
    In a running cluster, take an etcd backup and replace the member. Only in an install that never finished, start
    again with all control-plane hosts wiped, which erases the cluster.
  confirm: Compare `etcdctl member list` on a healthy member with the age of `/var/lib/etcd` on this host.
  source: etcd-io/etcd server/etcdserver/bootstrap.go
  fires: ['2026-03-10 09:00:00.000000 C | etcdmain: member 5be1c0ffee12ab34 has already been bootstrapped']
  quiet: ['added member 5be1c0ffee12ab34 to cluster 77aa']
