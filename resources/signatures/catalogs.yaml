# Operator catalogs: their pods, opm and catalogd.
signatures:
- id: catalog-cache-invalid
  match:
  - 'cache requires rebuild: cache reports digest as'
  - 'integrity check failed: read existing cache digest'
  title: The catalog's prebuilt cache does not fit its content or its opm, so the catalog pod exits
  detail: >-
    The image was changed after the cache was made, as by a filtering mirror, or two versions of opm were used.
  remedy: >-
    Rebuild the image with opm serve /configs --cache-dir=/tmp/cache --cache-only as its last step, or mirror it with a
    current oc-mirror.
  source: operator-framework/operator-registry pkg/cache/cache.go
  fires: 'level=fatal msg="cache requires rebuild: cache reports digest as \"0a\", but computed digest is \"0b\""'
  quiet: level=info msg="serving registry" configs=/configs port=50051

- id: catalog-several-heads
  match:
  - multiple channel heads found in graph
  - a unique replacement chain within a channel is required
  title: A channel of the catalog has more than one newest bundle, since an entry lacks its replaces or skips
  remedy: >-
    Link every entry but one to a successor with replaces or skips; skipRange alone does not count. With oc-mirror,
    widen the version range.
  source: operator-framework/operator-registry alpha/model/model.go
  fires: 'invalid channel "stable": multiple channel heads found in graph: kiln.v1.0.0, kiln.v1.1.0'
  quiet: level=info msg="serving registry"

- id: catalog-graph-broken
  match:
  - no channel head found in graph
  - detected cycle in replaces chain
  - channel contains one or more stranded bundles
  title: The replaces links of a catalog's channel form a circle or leave bundles with no way to the newest
  remedy: Correct the entries of that olm.channel, and check the result with opm validate.
  source: operator-framework/operator-registry alpha/model/model.go
  fires: 'invalid channel "stable": channel contains one or more stranded bundles: kiln.v0.9.0'
  quiet: level=info msg="serving registry"

- id: catalog-replaces-absent
  match:
  - replaces nonexistent bundle
  - specifies a non-existent replacement
  title: The bundle replaces a version that the index does not hold
  remedy: Add the earlier bundle first, or correct spec.replaces in the CSV.
  source: operator-framework/operator-registry pkg/sqlite/load.go (2023)
  fires: Invalid bundle kiln.v1.1.0, replaces nonexistent bundle kiln.v1.0.0
  quiet: level=info msg="adding to the registry"

- id: catalog-duplicate-entry
  match:
  - package "[^"]+" has duplicate (?:bundle|channel) "[^"]+"
  - '(?:load or rebuild cache|build index model|parse root catalog).{0,100}?duplicate package "[^"]+"'
  title: The catalog's folder defines the same package, channel or bundle twice
  remedy: Remove the second definition, often a backup or template file, or list that file in .indexignore.
  source: operator-framework/operator-registry alpha/declcfg/declcfg_to_model.go
  fires: 'level=fatal msg="package \"kiln\" has duplicate bundle \"kiln.v1.0.0\""'
  quiet: level=info msg="serving registry"

- id: catalog-sqlite-unwritable
  match: 'open (?:\./)?db-\d+: permission denied'
  lasting: true
  title: An old SQLite catalog cannot copy its database when it runs as a restricted user
  remedy: >-
    Set spec.grpcPodConfig.securityContextConfig to legacy in a namespace that allows it, or rebuild the catalog with a
    current opm.
  source: operator-framework/operator-registry pkg/lib/tmp/copy.go
  fires: 'Error: open db-118615996: permission denied'
  quiet: level=info msg="serving registry" database=/database/index.db

- id: catalog-sqlite-deprecated
  match: Sqlite-based catalogs and their related subcommands are deprecated
  severity: info
  title: opm warns that SQLite catalogs are deprecated, which is not the reason for any failure
  source: operator-framework/operator-registry pkg/sqlite/deprecationmessage.go (2023)
  fires: Sqlite-based catalogs and their related subcommands are deprecated. Support for them will be removed in a future release.
  quiet: level=info msg="serving registry"

- id: catalog-probe-while-loading
  match: 'Startup probe failed: timeout: failed to connect service ":50051"'
  severity: info
  title: A catalog pod was probed while it loaded its content, which is usual at each start and poll
  remedy: If the pod also keeps restarting, give it more CPU or use an image with a prebuilt cache.
  source:
  - grpc_health_probe
  - operator-framework/operator-lifecycle-manager pkg/controller/registry/reconciler/reconciler.go (2023)
  fires: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
  quiet: Started container registry-server

- id: opm-policy-file-missing
  match:
  - 'no policy\.json file found'
  - 'open /etc/containers/policy\.json: no such file'
  title: This host has no containers signature policy, without which the tool pulls nothing
  remedy: Install the package containers-common, or write ~/.config/containers/policy.json.
  source: openshift/builder vendor/github.com/containers/image/v5/signature/policy_config.go
  fires: 'render reference "images.example.com/kiln-bundle:1": open /etc/containers/policy.json: no such file or directory'
  quiet: Using /etc/containers/policy.json

- id: extension-namespace-missing
  match: '(?:failed to create resource|create: failed to create): namespaces "(?<missing>[^"]+)" not found'
  rank: fault
  title: 'The release is installed into the namespace {missing}, which nobody has created'
  remedy: Create the namespace first. Helm does that with --create-namespace; OLM v1 then retries by itself.
  source: helm/helm pkg/storage/driver/secrets.go
  fires: 'create: failed to create: namespaces "shop" not found'
  quiet: namespace/shop created

- id: extension-configuration-invalid
  match: invalid ClusterExtension configuration
  rank: fault
  subject: ClusterExtension
  title: 'The inline configuration of {subject} does not fit its bundle, most likely in watchNamespace'
  remedy: >-
    Set spec.config.inline.watchNamespace if the bundle lacks the AllNamespaces mode, and remove the keys that the
    message rejects.
  source: operator-framework/operator-controller internal/operator-controller/applier/provider.go
  fires: 'invalid ClusterExtension configuration: invalid configuration: required field "watchNamespace" is missing'
  quiet: Installed bundle images.example.com/widgets-bundle:1.2.0 successfully

- id: catalog-extractor-missing
  match: 'stat ./bin/copy-content.: No such file'
  lasting: true
  title: The release's OLM image lacks the copy-content helper, so no catalog pod that extracts its content can start
  remedy: >-
    Update to a release with a mended image. Until then, use a CatalogSource without grpcPodConfig.extractContent.
  source: okd-project/okd issue 2033
  fires: 'cp: can''t stat ''/bin/copy-content'': No such file or directory'
  quiet: cp /bin/copy-content /utilities/copy-content

- id: bundle-crds-differ-from-csv
  match:
  - owned CRD "[^"]+" not found in bundle
  - is present in bundle "[^"]+" but not defined in CSV
  title: The bundle's CRD files and the owned list of its ClusterServiceVersion disagree in a name, kind or version
  remedy: List each served version of each CRD under customresourcedefinitions.owned, and generate the bundle again.
  source:
  - operator-framework/operator-sdk issue 4374
  - minio/operator pull request 1104
  fires: 'Error: Value example.com/v1, Kind=Cart: owned CRD "example.com/v1, Kind=Cart" not found in bundle "shop.v1.0.0"'
  quiet: All validation tests have completed successfully

- id: bundle-csv-unreadable
  match: unable to find a csv in bundle directory
  title: The bundle has no ClusterServiceVersion that parses, most likely because of a YAML error in that file
  remedy: Run the file through a YAML parser, and check that it is in the image's manifests folder.
  source: operator-framework/operator-sdk issue 5321
  fires: 'Failed to run bundle: load bundle: unable to find a csv in bundle directory bundle-4650/manifests'
  quiet: Found manifests directory
