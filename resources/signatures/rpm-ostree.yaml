# Why a node's operating system cannot be updated, and why its drain does not end.
signatures:
- id: ostree-boot-full
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:(?:Installing kernel|Copying \S*(?:initramfs|vmlinuz)).{0,200}?No space left on device)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: The node's /boot is full, so the new kernel cannot be installed and it boots the old system again
  remedy: >-
    Remove stray files from /boot, such as kdump images. `rpm-ostree cleanup -r` frees more, but drops the rollback.
  confirm: Run `df -h /boot` and `journalctl -b -1 -u ostree-finalize-staged`.
  alerts: [MCDPivotError]
  source: ostreedev/ostree src/libostree/ostree-sysroot-deploy.c
  fires: 'ostree[2211]: error: Installing kernel: regfile copy: No space left on device'
  quiet: 'ostree[2211]: Bootloader updated; bootconfig swap: yes'

- id: ostree-root-full
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:min-free-space-(?:percent|size) .{0,20}?would be exceeded)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: The node's root disk has too little room for the new operating system
  remedy: Free space with `crictl rmi --prune` and `journalctl --vacuum-size=500M`, or grow the disk.
  confirm: Run `df -h /sysroot`.
  alerts: [MCDPivotError]
  source: ostreedev/ostree src/libostree/ostree-repo-commit.c
  fires: 'error: Writing content object: min-free-space-percent ''3%'' would be exceeded, at least 4.1 kB requested'
  quiet: 'Freed: 120.4 MB (pkgcache branches: 0)'

- id: ostree-transaction-held
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:error: Transaction in progress:)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: An earlier rpm-ostree transaction still holds the node, most likely a hung image pull
  remedy: If it makes no progress, run `rpm-ostree cancel` and restart rpm-ostreed. The daemon then retries.
  confirm: Run `rpm-ostree status` on the node.
  source: coreos/rpm-ostree src/daemon/rpmostreed-sysroot.cxx
  fires: 'error running rpm-ostree cleanup -p: error: Transaction in progress: rebase --experimental'
  quiet: 'Initiated txn Cleanup for client'

- id: ostree-layered-packages-conflict
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:Could not depsolve transaction|error: Packages not found:|No enabled repositories|error: Checkout \S+: Hardlinking)'
  also: 'rpm-ostree|depsolve|Hardlinking'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: Packages that were layered on the node, or its extensions, cannot be resolved for the new operating system
  remedy: >-
    Remove hand-installed packages and overrides with `rpm-ostree uninstall` or `rpm-ostree override reset`, and disable
    added repositories in /etc/yum.repos.d.
  confirm: Read LayeredPackages in `rpm-ostree status`.
  alerts: [MCDPivotError]
  source: coreos/rpm-ostree src/libpriv/rpmostree-core.cxx
  fires: 'error running rpm-ostree update --install tidy: error: Packages not found: tidy'
  quiet: 'Resolving dependencies...done'

- id: ostree-repository-unreachable
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:Updating rpm-md repo ''(?<repository>[^'']+)'')'
  also: 'cannot update repo|Failed to download|Curl error'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: The node has the package repository {repository} enabled and cannot reach it, which stops the OS update
  remedy: Set enabled=0 for it in /etc/yum.repos.d, or let the node reach it.
  source: coreos/rpm-ostree src/libpriv/rpmostree-core.cxx
  fires: 'error: Updating rpm-md repo ''updates'': cannot update repo ''updates'': Cannot prepare internal mirrorlist'
  quiet: 'Enabled rpm-md repositories: coreos-extensions'

- id: ostree-kernel-argument-absent
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:error: No (?:key|karg) ''(?<argument>[^'']+)'' found)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: The kernel argument {argument} was removed by hand, so the daemon fails to remove it
  remedy: Put it back with `rpm-ostree kargs --append`, and let the daemon retry.
  source: ostreedev/ostree src/libostree/ostree-kernel-args.c
  fires: 'error running rpm-ostree kargs --delete=nosmt: error: No key ''nosmt'' found'
  quiet: 'Running rpm-ostree [kargs --delete=nosmt]'

- id: ostree-already-at-target
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:Old and new refs are equal)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: >-
    The node already has the target OS image deployed, so the daemon's record and rpm-ostree disagree after an
    interrupted or manual update
  remedy: Drop a pending deployment with `rpm-ostree cleanup -p`, and restart the node's machine-config-daemon pod.
  confirm: Run `rpm-ostree status` on the node.
  source: coreos/rpm-ostree src/daemon/rpmostreed-transaction-types.cxx
  fires: 'error running rpm-ostree rebase --experimental: error: Old and new refs are equal: ostree-unverified-registry:images.example.com/os@sha256:0a'
  quiet: 'Staging deployment...done'

- id: ostree-daemon-down
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:rpm-ostreed\.service: (?:start operation timed out|Failed with result)|Job for rpm-ostreed\.service failed|Error calling StartServiceByName for org\.projectatomic\.rpmostree1)'
  recovery: 'Validated on-disk state'
  rule: node-os-update-failed
  subject: 'Node {node}'
  severity: error
  title: rpm-ostreed does not start on the node, most likely because /boot is not mounted or the host is overloaded
  remedy: Mend what `journalctl -u rpm-ostreed` shows, and restart that service.
  source: coreos/rpm-ostree .gitignore
  fires: 'error running rpm-ostree status: Job for rpm-ostreed.service failed because the control process exited with error code.'
  quiet: 'rpm-ostreed.service: Deactivated successfully.'

- id: ostree-booted-old-system
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?(?:expected target osImageURL "?\S+,? have)'
  unless: 'possible root cause'
  recovery: 'Validated on-disk state'
  rule: node-config-drift
  subject: 'Node {node}'
  severity: error
  title: >-
    {subject} runs another OS image than its configuration names, most likely because the new one failed to finalize at
    the reboot
  remedy: >-
    Mend what `journalctl -b -1 -u ostree-finalize-staged` shows. Creating /run/machine-config-daemon-force then repeats
    the update, and reboots the node.
  confirm: Run `rpm-ostree status`, and ask whether someone rolled back or rebased by hand.
  source: openshift/machine-config-operator pkg/daemon/daemon.go
  fires: 'unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "images.example.com/os@sha256:0b", have "images.example.com/os@sha256:0a"'
  quiet: 'Validated on-disk state'

- id: drain-meets-disruption-budget
  match:
  - 'evicting pods?/? ?"(?<pod>[^"]+)".{0,120}?Cannot evict pod as it would violate the pod.s disruption budget'
  - 'error when evicting pods?/? ?"(?<pod>[^"]+)".{0,120}?global timeout reached'
  recovery: 'operation successful; applying completion annotation|drain complete'
  rank: general
  atLeast: 8
  title: >-
    A PodDisruptionBudget keeps pod {pod} from being evicted, since it allows no disruption or the other replicas are
    not ready
  detail: A few retries are normal while a replacement starts.
  remedy: >-
    Add a replica or mend the unready ones, or have the owner relax the budget. A virtual machine must be able to
    migrate.
  confirm: Look for 0 allowed disruptions in `oc get pdb -A`.
  alerts: [MCCDrainError, MCDDrainError, PodDisruptionBudgetAtLimit, PodDisruptionBudgetLimit]
  source: kubernetes/kubectl pkg/drain/drain.go
  fires: 'error when evicting pods/"cart-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  quiet: 'evicting pod shop/cart-0'

- id: drain-pod-never-ends
  match: 'error when waiting for pod "(?<pod>[^"]+)".{0,100}?(?:terminating|to terminate): global timeout reached'
  recovery: 'operation successful; applying completion annotation|drain complete'
  rank: fault
  title: >-
    Pod {pod} was evicted but does not end, most likely because of a long grace period, a finalizer or a volume that
    will not unmount
  remedy: >-
    Mend what holds it. Force its deletion only when its processes are known to be gone, or two may write to its volume.
  confirm: Read its finalizers and terminationGracePeriodSeconds, and the kubelet's journal.
  alerts: [MCCDrainError, MCDDrainError]
  source: kubernetes/kubectl pkg/drain/drain.go
  fires: 'error when waiting for pod "cart-0" in namespace "shop" to terminate: global timeout reached: 1m30s'
  quiet: 'pod/cart-0 evicted'

- id: drain-two-budgets
  match: 'This pod has more than one PodDisruptionBudget'
  title: Two PodDisruptionBudgets select the same pod, which makes it impossible to evict
  remedy: Delete one of them, or narrow its selector.
  confirm: Compare the selectors in `oc describe pdb -A`.
  alerts: [MCCDrainError]
  source: https://github.com/openebs/openebs/issues/3536
  fires: 'error when evicting pods/"cart-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
  quiet: 'poddisruptionbudget.policy/cart created'
