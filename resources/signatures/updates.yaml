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

- id: update-signed-with-another-key
  rule: update-signature-unverified
  match: 'version="(?<version>[^"]*(?:okd|\.ci-|nightly)[^"]*)".{0,900}?against keyrings: verifier-public-key-redhat(?!,)'
  unless: 'continuing anyway|update was forced|Forced through'
  recovery: 'Payload loaded version'
  severity: error
  subject: 'ClusterVersion version'
  title: The update to {version} is refused, since that release is not signed with the Red Hat key that the cluster trusts
  detail: OKD, CI and nightly releases are signed with another key or with none, so no signature store can help.
  remedy: >-
    On OpenShift, choose a supported release. On OKD, the running release carries the wrong key: follow its release
    notes, and check the image's digest against the project's own before you override the verification.
  confirm: Read the keys in `oc get cm release-verification -n openshift-config-managed -o yaml`.
  source: openshift/library-go pkg/verify/verify.go
  fires: 'Retrieving payload failed version="4.16.0-0.okd-scos-2024-08-01-101010" image="images.example.com/release@sha256:0a" failure=The update cannot be verified: unable to verify sha256:0a against keyrings: verifier-public-key-redhat'
  quiet: 'Retrieving payload failed version="4.16.9" failure=The update cannot be verified: unable to verify sha256:0a against keyrings: verifier-public-key-redhat'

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

- id: update-service-unreachable
  match: 'Unable to retrieve available updates: (?:Get "?https?://(?<host>[^/\s"]+)|unexpected HTTP status)'
  severity: info
  rank: fault
  subject: 'ClusterVersion version'
  title: No updates are offered, since the update service {host|of the cluster} gives no answer
  detail: The running cluster is not affected, and in a disconnected one this is expected.
  alternatives:
  - 'spec.upstream names a service that has been retired or moved: the address fails from everywhere.'
  - 'A proxy or firewall is in the way: the address works from a workstation, and not from a control-plane node.'
  remedy: Correct or remove spec.upstream of the ClusterVersion, or open the way to it.
  confirm: Read spec.upstream in `oc get clusterversion version -o yaml`, and try it with curl.
  source: openshift/cluster-version-operator pkg/cvo/availableupdates.go
  fires: 'Unable to retrieve available updates: unexpected HTTP status: 503 Service Unavailable'
  quiet: 'Unable to retrieve available updates: currently reconciling cluster version 4.16.9 not found in the "stable-4.15" channel'

- id: update-held-by-degraded-pool
  match: 'One or more machine config pools? (?:is|are) degraded'
  with: 'operator machine-config (?:is not available|is degraded|has not yet)'
  rank: fault
  explains: cluster-version-failing
  subject: 'ClusterOperator machine-config'
  suspects: ['MachineConfigPool master', 'MachineConfigPool worker']
  title: A MachineConfigPool is degraded, which holds up the machine-config operator and any update
  detail: A node of the pool has failed to apply its configuration or operating system, or the pool cannot be rendered.
  remedy: Mend what the pool's NodeDegraded or RenderDegraded condition names. The update then goes on by itself.
  confirm: Run `oc get mcp` and `oc describe mcp`, and read the log of the machine-config-daemon on the node that it names.
  source: openshift/machine-config-operator pkg/operator/status.go
  fires: |-
    Unable to apply 4.16.9: the cluster operator machine-config is degraded
    One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading
  quiet: 'One or more machine config pools are updating, please see `oc get mcp` for further details'
