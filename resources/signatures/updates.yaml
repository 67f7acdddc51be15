# Why the cluster refuses a requested update.
signatures:
- id: update-named-by-tag
  rule: update-signature-unverified
  match: 'not accessed via digest'
  also: '^(?:.*?version="(?<version>\d[^"]*)")?'
  unless: 'continuing anyway|update was forced|Forced through'
  recovery: 'Payload loaded version'
  severity: error
  rank: fault
  subject: 'ClusterVersion version'
  title: 'The update to {version|the requested release} is refused: an image that is named by tag cannot be verified'
  remedy: Request the release by its digest (@sha256:…). Do not force the update.
  confirm: >-
    Ask whether the cluster is disconnected, and for `oc get cm -n openshift-config-managed -l
    release.openshift.io/verification-signatures`.
  source: openshift/cluster-version-operator pkg/cvo/updatepayload.go
  fires: 'The update cannot be verified: release images that are not accessed via digest cannot be verified'
  quiet:
  - 'Target release version="4.16.9" cannot be verified, but continuing anyway because the update was forced: unable to verify sha256:0a against keyrings: verifier-public-key-redhat'

- id: update-signature-unverified
  match:
  - 'The update cannot be verified(?!: release images that are not)|ImageVerificationFailed'
  - 'unable to verify \S+ against keyrings'
  - 'unable to locate a valid signature'
  - 'the image may not be safe to use'
  also: '^(?:.*?version="(?<version>\d[^"]*)")?'
  unless: 'continuing anyway|update was forced|Forced through'
  recovery: 'Payload loaded version'
  severity: error
  rank: fault
  subject: 'ClusterVersion version'
  title: 'The update to {version|the requested release} is refused: its signature cannot be verified'
  remedy: >-
    Let the cluster reach a signature store, or apply the release's signature ConfigMap, which mirroring produces, in
    openshift-config-managed. Do not force the update.
  confirm: >-
    Ask whether the cluster is disconnected, and for `oc get cm -n openshift-config-managed -l
    release.openshift.io/verification-signatures`.
  source: openshift/cluster-version-operator pkg/cvo/updatepayload.go
  fires:
  - 'Retrieving payload failed version="4.16.9" failure=The update cannot be verified: unable to verify sha256:0a against keyrings: verifier-public-key-redhat'
  - 'Unable to apply 4.6.9: the image may not be safe to use'
  quiet:
  - 'Target release version="4.16.9" cannot be verified, but continuing anyway because the update was forced: unable to verify sha256:0a against keyrings: verifier-public-key-redhat'

- id: update-target-unsupported
  match:
  - 'LowDesiredVersion|MultipleMinorVersionsUpdate|MajorVersionUpdate'
  - 'VerifyPayloadVersion: |does not match the expected upstream version'
  - 'InvalidClusterVersion|The cluster version is invalid'
  also: '^(?:.*?version="(?<version>\d[^"]*)")?'
  unless: 'Forced through'
  recovery: 'Payload loaded version'
  severity: error
  rank: fault
  subject: 'ClusterVersion version'
  title: 'The update to {version|the requested release} is refused: this cluster cannot move to that release'
  detail: The release is older, too far ahead, or not the version that was named.
  remedy: Withdraw the request with `oc adm upgrade --clear`, and choose an update that `oc adm upgrade` lists.
  confirm: Ask which release the customer wants to end on, and plan the steps to it.
  source: openshift/cluster-version-operator pkg/payload/precondition/clusterversion
  fires:
  - 'Precondition "ClusterVersionRollback" failed because of "LowDesiredVersion": 4.15.2 is less than the current target 4.16.3'
  quiet: 'Precondition "ClusterVersionRollback" passed.'

- id: update-awaits-backup
  rule: update-refused
  match: 'Precondition "EtcdRecentBackup" failed'
  also: '^(?:.*?version="(?<version>\d[^"]*)")?'
  unless: 'Forced through'
  recovery: 'Payload loaded version'
  severity: warning
  rank: symptom
  subject: 'ClusterVersion version'
  title: 'The update to {version|the requested release} is refused: etcd has not been backed up yet'
  remedy: Mend what the message names; the check is repeated by itself. Do not force the update.
  source: openshift/cluster-version-operator pkg/payload/precondition/clusterversion
  fires: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '
  quiet: 'Precondition "EtcdRecentBackup" passed.'
