# Why an image cannot be built, copied to a registry or served by it.
signatures:
- id: copy-would-change-digest
  match: 'would require changing layer representation, which we cannot do'
  title: The copy would have to recompress the image, which its signatures or a pinned digest forbid
  remedy: >-
    Copy from registry to registry with skopeo copy --all --preserve-digests, rather than through local storage. Removing
    the signatures works too, but changes the digest.
  source: skopeo
  fires: 'Error: Copying this image would require changing layer representation, which we cannot do: "Would invalidate signatures"'
  quiet: 'Getting image source signatures'

- id: copy-manifest-refused
  match: '(?:writing|uploading|unable to push) manifest.{0,400}?: manifest invalid'
  rank: fault
  title: The target registry refuses the manifest, most likely because it does not take this format or the tag is immutable
  remedy: Read the registry's log for the reason. Allow OCI images and manifest lists there, or push to a new tag.
  source: openshift/oc pkg/cli/image/mirror/mirror.go
  fires: 'error: unable to push manifest to registry.example.com/tools/kiln:v1: manifest invalid: manifest invalid'
  quiet: 'Writing manifest to image destination'

- id: copy-layers-missing
  match: '(?:writing|uploading|unable to push) manifest.{0,400}?manifest blob unknown'
  rank: general
  title: The target registry lacks layers that the manifest names, because their upload failed or its replicas share no storage
  remedy: Mend the first upload error above this one and copy again. Give all replicas of the registry the same storage.
  source: openshift/oc pkg/cli/image/mirror/mirror.go
  fires: 'error: unable to push manifest to registry.example.com/tools/kiln: manifest blob unknown: blob unknown to registry'
  quiet: 'err.code="blob unknown" http.request.method=HEAD'

- id: copy-over-quay-quota
  match: 'Quota has been exceeded on namespace'
  explains: [credentials-rejected]
  title: The Quay organization has used up its storage quota, so pushes are denied whatever the credentials
  remedy: Raise the organization's quota, or delete tags that are no longer needed and wait for garbage collection.
  source: Quay
  fires: 'Error: writing blob: initiating layer upload: denied: Quota has been exceeded on namespace'
  quiet: 'Quota management is enabled'

- id: copy-source-server-error
  match: '(?:reading manifest|unable to read image) .{0,400}?unexpected HTTP status: (?<status>50[0234])'
  rank: general
  atLeast: 8
  title: The registry itself fails with status {status} when asked for the image, through an outage or damaged storage
  remedy: Check the registry's status page or log. If only one image fails, push that image again.
  source: [https://github.com/okd-project/okd/issues/360, https://github.com/openshift/release/issues/7649]
  fires: 'error: unable to read image registry.example.com/tools/kiln:v1: received unexpected HTTP status: 500 Internal Server Error'
  quiet: 'reading manifest v1 in registry.example.com/tools/kiln'

- id: oc-mirror-workflow-unclear
  match:
  - 'the use of the flag --v1 or --v2 is mandatory'
  - 'when destination is (?:docker|file)://, .{0,120}?--workspace'
  - '--workspace is mandatory to provide'
  - 'when --workspace is used, it must have file://'
  title: oc-mirror's flags do not select one workflow, as happens when a command written for v1 is reused
  remedy: >-
    Pass --v2. To disk, give only a file:// destination. From disk, add --from file://FOLDER. From registry to registry,
    add --workspace file://FOLDER.
  source: openshift/oc-mirror internal/pkg/cli/executor.go
  fires: '[ERROR] : when destination is docker://, either --from (assumes disk to mirror workflow) or --workspace (assumes mirror to mirror workflow) need to be provided'
  quiet: '[INFO] : workflow mode: diskToMirror'

- id: registry-account-lacks-role
  match: 'system:serviceaccount:(?:default|openshift-image-registry):registry"? cannot (?<verb>get|list|create|update) (?:resource )?"?(?<resource>limitranges|resourcequotas|image[a-z]*)'
  atLeast: 3
  explains: [registry-push-server-error, rbac-refuses]
  title: The registry's own service account may not {verb} {resource}, so its cluster role is outdated or not bound
  confirm: Ask for `oc get clusterrole system:registry -o yaml`.
  remedy: Restore the cluster role system:registry and its binding to the registry's service account.
  source: the integrated image registry
  fires: 'err.detail="User \"system:serviceaccount:default:registry\" cannot list limitranges in project \"shop\""'
  quiet: 'User "system:serviceaccount:shop:default" cannot list limitranges in project "shop"'

- id: registry-credentials-not-minted
  match: 'unable to get cluster minted credentials'
  rank: general
  atLeast: 8
  title: The registry has no cloud credentials for its storage, because nothing has made the Secret installer-cloud-credentials
  remedy: Mend the cloud-credential operator. In manual mode, create that Secret in openshift-image-registry yourself.
  source: https://github.com/openshift/cluster-image-registry-operator/issues/228
  fires: 'unable to sync storage configuration: unable to get cluster minted credentials "openshift-image-registry/installer-cloud-credentials": timed out waiting for the condition'
  quiet: 'using cluster minted credentials'

- id: registry-config-absent
  match: 'NotFound\): configs\.imageregistry\.operator\.openshift\.io "cluster" not found'
  title: The registry's operator has not yet made its configuration, so the command came too early or the operator does not run
  remedy: Wait until `oc get clusteroperator image-registry` lists it, then repeat the command.
  source: https://github.com/red-hat-storage/ocs-ci/issues/4320
  fires: 'Error from server (NotFound): configs.imageregistry.operator.openshift.io "cluster" not found'
  quiet: 'config.imageregistry.operator.openshift.io/cluster patched'

- id: build-overlay-unusable
  match: 'error ensuring container path .{0,200}?/overlay/\w+/merged\S* invalid argument'
  title: Buildah's overlay storage does not work inside this pod
  remedy: Pass --storage-driver=vfs to Buildah in both the build and the push step.
  source: https://github.com/openshift/pipelines-tutorial/issues/66
  fires: 'error ensuring container path "/opt/app-root/src": lstat /var/lib/containers/storage/overlay/0a1b/merged/opt: invalid argument'
  quiet: 'mounted /var/lib/containers/storage/overlay/0a1b/merged'
