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
