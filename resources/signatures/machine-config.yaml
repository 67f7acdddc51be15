# Why a node's machine-config daemon gives up. Of several that match one reason, the first stands. A pool quotes the
# reasons of all its nodes, so each pattern takes the node that is named last before it.
signatures:
- id: machine-config-unreconcilable
  rule: machine-config-invalid
  match:
  - '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:can.t reconcile config|Marking Unreconcilable|^Unreconcilable$|bootstrap generated MC)'
  recovery: 'Validated on-disk state'
  severity: error
  rank: fault
  subject: 'Node {node}'
  title: '{subject} is degraded: its MachineConfig is missing or cannot be applied'
  remedy: >-
    Revert the MachineConfig that was last added or changed, or restore one that was deleted. Do not delete rendered
    MachineConfigs.
  confirm: >-
    Read the log of the machine-config-daemon pod on this node from "Marking Degraded" back, and ask what was changed on
    the node or in MachineConfigs.
  source: openshift/machine-config-operator pkg/daemon
  fires:
  - 'can''t reconcile config rendered-worker-0a with rendered-worker-1b: ignition disks section contains changes: unreconcilable'
  quiet: 'Checking Reconcilable for config rendered-worker-0a to rendered-worker-1b'

- id: machine-config-missing
  rule: machine-config-invalid
  match:
  - '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:machineconfig\S* "?rendered-\S+ not found|missing MachineConfig)'
  recovery: 'Validated on-disk state'
  severity: error
  rank: fault
  subject: 'Node {node}'
  title: '{subject} is degraded: its MachineConfig is missing or cannot be applied'
  remedy: >-
    Revert the MachineConfig that was last added or changed, or restore one that was deleted. Do not delete rendered
    MachineConfigs.
  confirm: >-
    Read the log of the machine-config-daemon pod on this node from "Marking Degraded" back, and ask what was changed on
    the node or in MachineConfigs.
  source: openshift/machine-config-operator pkg/daemon
  fires:
  - 'machineconfig.machineconfiguration.openshift.io "rendered-master-0a1b" not found'
  - 'missing MachineConfig rendered-master-0a1b'
  quiet: 'Generated machineconfig rendered-master-0a1b from 7 configs'

- id: node-config-drift
  match:
  - '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:unexpected on-disk state|(?:content|mode) mismatch for file|expected target osImageURL)'
  unless: 'bootstrap generated MC|possible root cause'
  recovery: 'Validated on-disk state'
  severity: error
  rank: fault
  lasting: true
  subject: 'Node {node}'
  title: '{subject} is degraded: it was changed by hand'
  remedy: >-
    Restore the file to what the MachineConfig says. Creating /run/machine-config-daemon-force on the node also does
    that, but reboots it.
  confirm: >-
    Read the log of the machine-config-daemon pod on this node from "Marking Degraded" back, and ask what was changed on
    the node or in MachineConfigs.
  source: openshift/machine-config-operator pkg/daemon
  fires:
  - 'Marking Degraded due to: unexpected on-disk state validating against rendered-worker-0a1b'
  - 'content mismatch for file "/etc/chrony.conf"'
  quiet:
  - 'Validated on-disk state'
  - 'unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "images.example.com/os@sha256:0b", have "images.example.com/os@sha256:0a"; possible root cause: error: Writing objects: No space left on device'

- id: node-os-update-failed
  match:
  - '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:failed to update OS|(?:error|failed) (?:running|to run|executing) .{0,40}?rpm-ostree)'
  - '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:expected target osImageURL.{0,400}?possible root cause)'
  recovery: 'Validated on-disk state'
  severity: error
  rank: fault
  subject: 'Node {node}'
  title: '{subject} is degraded: its operating system cannot be updated'
  remedy: >-
    Mend the error that the daemon quotes: access to the registry, disk space or rpm-ostree. It retries by itself.
  confirm: >-
    Read the log of the machine-config-daemon pod on this node from "Marking Degraded" back, and ask what was changed on
    the node or in MachineConfigs.
  source: openshift/machine-config-operator pkg/daemon
  fires:
  - 'failed to update OS to images.example.com/os@sha256:0a: exit status 1'
  - 'error running rpm-ostree kargs --append=nosmt: exit status 1'
  - 'unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "images.example.com/os@sha256:0b", have "images.example.com/os@sha256:0a"; possible root cause: error: Writing objects: No space left on device'
  quiet: 'Running: rpm-ostree cleanup -p'
