# What S3 and its likes answer to the registry, backups and logging.
signatures:
- id: object-store-clock-skew
  match: 'RequestTimeTooSkewed'
  atLeast: 3
  explains: [registry-push-server-error]
  title: The clocks of the client's host and the object store are too far apart for a signed request
  remedy: Make both follow a time server that they can reach.
  source: the S3 API
  fires: 's3aws: RequestTimeTooSkewed: The difference between the request time and the current time is too large'
  quiet: 'the request time was 20ms'

- id: object-store-backup-bucket-missing
  match: 'BackupStorageLocation .{0,600}?NoSuchBucket'
  title: The backup location names a bucket that does not exist at its endpoint
  remedy: Create the bucket, or correct the bucket and s3Url in the DataProtectionApplication.
  source: Velero
  fires: 'BackupStorageLocation "default" is unavailable: rpc error: code = Unknown desc = NoSuchBucket: The specified bucket does not exist'
  quiet: 'BackupStorageLocation "default" is valid, marking as available'
