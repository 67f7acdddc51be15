signatures:
- id: etcd-database-full
  match: ['database space exceeded', 'alarm:NOSPACE']
  recovery: ['alarm disarmed', 'successfully disarmed']
  severity: error
  lasting: true
  title: The etcd database has reached its space quota, so the cluster refuses every write
  detail: >-
    etcd raises the NOSPACE alarm when its file passes the quota, 8 GiB by default, and then allows only reads and
    deletes until the alarm is disarmed. The usual reason is millions of events, Secrets or other objects that
    something keeps creating, or a file that was never defragmented.
  remedy: >-
    Take an etcd backup. Delete the objects that pile up and stop what creates them, defragment one member at a time
    with the leader last, and then run `etcdctl alarm disarm`.
  confirm: Run `etcdctl endpoint status --cluster -w table` and `etcdctl alarm list` in an etcd pod.
  alerts: [etcdDatabaseQuotaLowSpace, etcdExcessiveDatabaseGrowth]
  source: etcd-io/etcd api/v3rpc/rpctypes/error.go
  fires:
  - 'Error from server: etcdserver: mvcc: database space exceeded'
  - '{"level":"warn","msg":"failed to apply request","error":"rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded"}'
  quiet: ['{"level":"info","msg":"enabled backend quota with default value","quota-size":"8.6 GB"}']

- id: etcd-disk-slow
  match:
  - 'sync duration of (?<took>[\d.]+m?s), expected less than'
  - 'slow fdatasync"(?:,"took":"(?<took>[^"]+)")?'
  atLeast: 5
  rank: fault
  title: etcd's disk is too slow, since one write to its log took {took|over a second}
  detail: >-
    etcd syncs every change to disk before it answers, and needs that to take under 10 ms. Slow requests, leader
    elections and API timeouts follow from it.
  remedy: Give the control-plane hosts faster storage, or take away what competes for it. Mend one member at a time.
  confirm: Graph the 99th percentile of etcd_disk_wal_fsync_duration_seconds for each member.
  alerts: [etcdHighFsyncDurations, etcdHighCommitDurations]
  source: etcd-io/etcd server/storage/wal/wal.go
  fires:
  - 'W | wal: sync duration of 2.31s, expected less than 1s'
  - '{"level":"warn","msg":"slow fdatasync","took":"1.8s","expected-duration":"1s"}'
  quiet: '{"level":"info","msg":"saved snapshot","snapshot-index":100001}'
