# What OLM, opm and operator-sdk refuse about a bundle.
signatures:
- id: bundle-webhook-too-wide
  match: 'webhook rules cannot include (?<what>all groups|the OLM group|MutatingWebhookConfiguration)'
  title: 'The operator''s bundle is at fault: OLM bars a webhook whose rules cover {what}'
  detail: Such a webhook could lock the cluster against its own repair.
  remedy: The operator's author has to narrow the rules under webhookdefinitions. Until then, install another version.
  source: operator-framework/operator-lifecycle-manager pkg/controller/install/webhook.go
  fires: 'install strategy failed: webhook rules cannot include all groups'
  quiet: 'webhook rules updated'

- id: bundle-conversion-needs-all-namespaces
  match: 'CSVs with conversion webhooks must support only AllNamespaces'
  title: The operator's bundle has a conversion webhook, yet offers an install mode other than AllNamespaces
  remedy: The operator's author has to mark every other install mode as unsupported, or drop the conversion webhook.
  source: operator-framework/operator-lifecycle-manager pkg/controller/install/webhook.go
  fires: 'unable to manage conversion webhook: CSVs with conversion webhooks must support only AllNamespaces'
  quiet: 'the CSV supports only AllNamespaces'

- id: bundle-api-service-owned
  match: 'unable to adopt APIService'
  rank: fault
  atLeast: 3
  title: The operator's APIService already exists with another owner, most likely an earlier or second installation
  confirm: The olm.owner labels in `oc get apiservice --show-labels` name another CSV, or are missing.
  remedy: Uninstall the other copy. If it is gone already, save and delete the APIService that it left, and OLM makes a new one.
  source: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  fires: 'OwnerConflict: unable to adopt APIService'
  quiet: 'APIServices not installed'

- id: bundle-off-the-update-graph
  match:
  - 'add prunes bundle \S+ .{0,400}?from package'
  - 'added bundle \S+ pruned from package'
  title: opm would drop a bundle, because no chain of replaces leads to it from the channel's highest version
  remedy: Make the highest version replace or skip the bundle, or put the bundle in a channel of its own.
  source: https://github.com/operator-framework/operator-registry/issues/799
  fires:
  - 'added bundle registry.example.com/kiln:v1 pruned from package kiln, channel stable: this may be due to incorrect channel head (kiln.v2.0.0)'
  - 'Error: add prunes bundle kiln.v1.0.0 (registry.example.com/kiln:v1) from package kiln, channel stable'
  quiet: 'added bundle kiln.v1.0.0 to package kiln'

- id: bundle-already-in-index
  match: 'Bundle already added that provides package and csv'
  title: The index already holds a bundle with this CSV name, so the version was not raised
  remedy: Give the bundle a new version and CSV name. To replace a channel's head, pass --overwrite-latest to opm.
  source: operator-framework/operator-registry pkg/registry/populator.go
  fires: 'level=error msg="permissive mode disabled" error="Bundle already added that provides package and csv"'
  quiet: 'level=info msg="adding to the registry"'

- id: bundle-run-left-over
  match: 'error creating catalog source: .{0,200}?already exists'
  title: An earlier run of operator-sdk left its CatalogSource in the namespace
  remedy: >-
    Use operator-sdk run bundle-upgrade, or delete that CatalogSource with its Subscription and CSV. Beware that
    operator-sdk cleanup also deletes the CRDs, and so their objects.
  source: operator-framework/operator-sdk internal/olm/operator/registry/index_image.go
  fires: 'Failed to run bundle: create catalog: error creating catalog source: catalogsources.operators.coreos.com "kiln-catalog" already exists'
  quiet: 'Created CatalogSource: kiln-catalog'

- id: bundle-run-group-unfit
  match: 'existing operatorgroup \S+ is not compatible with install mode'
  title: The namespace already has an OperatorGroup whose targets do not fit the install mode that was asked for
  remedy: Run the bundle in a new namespace, or pass the --install-mode that fits the group.
  source: operator-framework/operator-sdk internal/olm/operator/registry/operator_installer.go
  fires: 'Failed to run bundle: existing operatorgroup "tools" is not compatible with install mode "AllNamespaces"'
  quiet: 'OperatorGroup "tools" created'

- id: bundle-manifest-invalid
  match: '(?:error creating csv \S+|error transitioning InstallPlan:) (?<kind>ClusterServiceVersion|CustomResourceDefinition)\.\S+ \S+ is invalid: (?<field>spec\.[\w.]+)'
  rank: fault
  explains: [object-fails-validation]
  title: 'The operator''s bundle does not suit this cluster, which rejects {field} in its {kind}'
  remedy: Install a version of the operator that is published for this release, and tell its author.
  source: https://github.com/quay/quay-operator/issues/241
  fires: 'error creating csv kiln.v1.0.0: ClusterServiceVersion.operators.coreos.com "kiln.v1.0.0" is invalid: spec.customresourcedefinitions.owned.displayName: Required value'
  quiet: 'creating csv kiln.v1.0.0'

- id: bundle-predecessor-not-added
  match: '(?<bundle>[\w.-]+) specifies replacement that couldn''t be found'
  title: The bundle {bundle} replaces a version that the index does not hold
  remedy: Add the earlier bundles first, oldest first, or correct spec.replaces.
  source: https://github.com/operator-framework/operator-registry/issues/178
  fires: "error loading bundle into db: kiln.v0.2.0 specifies replacement that couldn't be found"
  quiet: 'loading bundle kiln.v0.2.0 into db'
