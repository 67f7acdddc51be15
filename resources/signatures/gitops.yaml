# Why Argo CD and other operators cannot get or apply their manifests.
signatures:
- id: gitops-project-forbids
  match: '(?<what>application repo \S+|resource \S*:\w+|namespace \S+|application destination \{[^}]{0,200}\}) is not permitted in project'
  title: The Application's AppProject does not allow {what}
  remedy: Add it to the project's sourceRepos, destinations or resource lists, or move the Application to another project.
  source: Argo CD
  fires:
  - "InvalidSpecError: application repo https://git.example.com/shop is not permitted in project 'shop'"
  - 'resource :Namespace is not permitted in project shop'
  quiet: 'application shop is permitted in project shop'

- id: gitops-host-key-unknown
  match: 'ssh: handshake failed: knownhosts: key (?:is unknown|mismatch)'
  title: The Git server's SSH host key is not the one among the client's known hosts
  remedy: Verify the key with the server's owner, then add it to the known hosts, which for Argo CD are in argocd-ssh-known-hosts-cm.
  source: Argo CD
  fires: 'ComparisonError: rpc error: code = Unknown desc = ssh: handshake failed: knownhosts: key is unknown'
  quiet: 'ssh: handshake complete'

- id: gitops-path-missing
  match: ': app path does not exist'
  title: The Application's path is not in the repository at its target revision
  remedy: Correct spec.source.path or targetRevision, or push the folder.
  source: Argo CD
  fires: 'ComparisonError: rpc error: code = Unknown desc = apps/shop: app path does not exist'
  quiet: 'app path is apps/shop'

- id: gitops-sealed-for-another-key
  match: 'no key could decrypt secret'
  title: The SealedSecret was sealed for another controller's key, or under another name or namespace
  remedy: Seal it again with this cluster's certificate and its final name and namespace, or restore the old sealing key.
  source: the Sealed Secrets controller
  fires: 'ErrUnsealFailed: Failed to unseal: no key could decrypt secret (password)'
  quiet: 'SealedSecret unsealed successfully'

- id: gitops-manifests-not-downloaded
  match: 'couldn''t download URI https?://(?<server>[^/ ]+)\S* (?:Error )?Get '
  rank: general
  title: The operator cannot download its manifests from {server}, most likely because it does not go through the proxy
  remedy: Set the proxy variables in the Subscription's spec.config.env, or point the KfDef at a copy inside the network.
  source: the Open Data Hub operator
  fires: "could not sync cache. Error: couldn't download URI https://git.example.com/manifests/tarball/main: Get https://git.example.com/manifests"
  quiet: 'Fetching https://git.example.com/manifests/tarball/main to /tmp/cache'
