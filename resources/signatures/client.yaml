# What oc says when the fault is on the user's side.
signatures:
- id: oc-login-refused
  match: ['Login failed \(401 Unauthorized\)', 'challenger chose not to retry the request']
  rank: fault
  title: The identity providers refuse this user name and password
  alternatives:
  - 'The password is wrong: other users can log in.'
  - 'The provider''s change has not rolled out: `oc get pods -n openshift-authentication` shows old pods.'
  - 'The htpasswd file was not made with bcrypt, or the LDAP filter does not find the user: the OAuth pods'' log says so.'
  remedy: Check the password, then the provider in oauth/cluster. The installer's kubeconfig works without a login.
  source: openshift/oc pkg/cli/login/login.go
  fires: Login failed (401 Unauthorized)
  quiet: Login successful.

- id: oc-glibc-too-old
  match: '(?:oc|oc-mirror|opm|kubectl|openshift-install|ccoctl): /lib\S*libc\.so\.6: version .GLIBC_2\.3\d. not found'
  title: The client was built for RHEL 9, and this host's C library is older
  remedy: Download the rhel8 build of the same version, or run it on RHEL 9.
  source: crc-org/snc issue 910
  fires: 'oc: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by oc)'
  quiet: ldd (GNU libc) 2.34

- id: oc-copy-needs-tar
  match:
  - 'exec: "tar": executable file not found'
  - No available strategies to copy
  title: Copying files needs tar or rsync in the container, and its image has neither
  remedy: Read the file with `oc exec` and cat, or copy from a debug container that has tar.
  source: openshift/oc pkg/cli/rsync/copy_multi.go
  fires: 'error: No available strategies to copy.'
  quiet: receiving incremental file list

- id: oc-manifest-not-yaml
  match: 'error converting YAML to JSON: yaml: (?:line (?<line>\d+))?'
  title: The manifest is not valid YAML, most likely from wrong indentation, a tab or an unquoted value
  remedy: >-
    Look at and just above the line that is named, counted from the start of that document. For a chart, read the output
    of helm template --debug.
  source: openshift/oc pkg/cli/admin/release/new.go
  fires: 'error: error parsing kiln.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key'
  quiet: kiln.example.com/a created

- id: oc-apply-field-conflict
  match: 'Apply failed with \d+ conflicts?: conflicts? with "(?<manager>[^"]+)"'
  rank: fault
  title: 'A server-side apply changes a field that {manager} owns'
  remedy: 'Leave the field out of the manifest. Use --force-conflicts only if {manager} will not set it back.'
  source: openshift/oc vendor/k8s.io/apimachinery/pkg/util/managedfields/internal/conflict.go
  fires: 'error: Apply failed with 1 conflict: conflict with "kiln-operator" using apps/v1: .spec.replicas'
  quiet: deployment.apps/web serverside-applied
