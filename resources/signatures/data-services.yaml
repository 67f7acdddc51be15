# Databases and brokers that refuse the data on their volume.
signatures:
- id: postgres-data-of-another-version
  match: 'database files are incompatible with server'
  title: PostgreSQL's volume was written by another major version than the image now runs
  remedy: Go back to the earlier image and pin its tag. Then back up, and migrate with pg_upgrade or a dump.
  source: PostgreSQL
  fires: 'FATAL:  database files are incompatible with server'
  quiet: 'LOG:  database system is ready to accept connections'

- id: postgres-checkpoint-lost
  match: 'could not locate a valid checkpoint record'
  title: PostgreSQL's write-ahead log is damaged, as after two pods shared the volume or the storage lost writes
  remedy: Copy the volume, then restore a backup. pg_resetwal is a last resort that can lose data. Deploy with the Recreate strategy.
  source: PostgreSQL
  fires: 'PANIC:  could not locate a valid checkpoint record'
  quiet: 'LOG:  checkpoint starting: time'

- id: kafka-volume-of-another-cluster
  match: 'The Cluster ID \S+ doesn''t match stored clusterId'
  title: The broker's volume belongs to another Kafka cluster, most likely because ZooKeeper lost its data
  remedy: Restore ZooKeeper's volumes and keep them persistent. Emptying the broker's volume also starts it, but loses its topics.
  source: Kafka
  fires: "kafka.common.InconsistentClusterIdException: The Cluster ID abc doesn't match stored clusterId Some(def) in meta.properties."
  quiet: 'INFO Cluster ID = abc (kafka.server.KafkaServer)'

- id: elasticsearch-shard-limit
  match: 'this cluster currently has \[\d+\]/\[(?<limit>\d+)\] maximum (?:normal )?shards open'
  title: Elasticsearch has reached its limit of {limit} shards, so it creates no new index
  remedy: Shorten the retention so that old indices go, or add data nodes.
  source: Elasticsearch
  fires: 'Validation Failed: 1: this action would add [2] total shards, but this cluster currently has [1000]/[1000] maximum shards open'
  quiet: 'Cluster health status changed from [YELLOW] to [GREEN] (reason: [shards started])'
