# Faults of the files and units with which the machine-config daemon keeps a node.
signatures:
- id: mcd-pull-secret-differs
  insideNames: true
  rule: node-config-drift
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?content mismatch for file:? "?/var/lib/kubelet/config\.json'
  recovery: 'Validated on-disk state'
  severity: error
  subject: 'Node {node}'
  explains: [attempt-node-configuration]
  title: '{subject} is degraded: its pull secret in /var/lib/kubelet/config.json differs from the rendered configuration'
  detail: The file was edited on the node, or the cluster's pull secret was switched after the node had been given the first one.
  confirm: Compare the file with the Secret pull-secret in openshift-config.
  remedy: Change that Secret only. Then restore the file, or create /run/machine-config-daemon-force on the node, which reboots it.
  source: okd-project/okd issue 471
  fires: 'content mismatch for file "/var/lib/kubelet/config.json"'
  quiet: 'Writing file "/var/lib/kubelet/config.json"'

- id: mcd-failed-finalization-at-boot
  rule: node-os-update-failed
  match: '(?:Node (?<node>\S+) is reporting: (?:(?! is reporting).)*?)?ostree-finalize-staged\.service failed on previous boot'
  recovery: 'Validated on-disk state'
  severity: error
  rank: fault
  subject: 'Node {node}'
  explains: [attempt-unit-run, unit-failing]
  title: ostree failed to finalize the staged system at the last shutdown, so the host booted the old one again
  confirm: On the host, run `journalctl -b -1 -u ostree-finalize-staged`.
  remedy: Mend what that log names, such as a full /boot or an SELinux policy that does not build. A new Machine may need a newer boot image.
  source: ostree
  fires: 'error: ostree-finalize-staged.service failed on previous boot: Child process exited with code 1'
  quiet: 'Finished ostree-finalize-staged.service'

- id: mcd-os-content-not-extracted
  insideNames: true
  match: 'chcon: cannot access .{1,2}/run/mco-machine-os-content/'
  recovery: 'Validated on-disk state'
  rank: fault
  title: The new system's image was not unpacked on the node, most likely because its download failed or /run is full
  confirm: Read the daemon's log above this line for the error of the extraction, and run `df /run` on the node.
  remedy: Mend the node's access to the image or free /run. The daemon tries again by itself.
  source: okd-project/okd issue 576
  fires: "chcon: cannot access '/run/mco-machine-os-content/os-content-1234': No such file or directory"
  quiet: 'Running: chcon -R -t var_run_t /run/mco-machine-os-content/os-content-1234'

- id: mcd-node-annotations-lost
  match: 'open /etc/machine-config-daemon/node-annotations\.json: no such file'
  recovery: 'Validated on-disk state'
  rank: fault
  title: The Node lacks its machine-config annotations, most likely because it was deleted and registered again
  detail: The daemon reads them from a file at the first boot only, and then removes that file.
  confirm: Look for the currentConfig and desiredConfig annotations on the Node.
  remedy: Set both to the rendered MachineConfig that the host runs.
  source: the machine-config daemon
  fires: 'failed to read initial annotations: open /etc/machine-config-daemon/node-annotations.json: no such file or directory'
  quiet: 'Setting initial node config from /etc/machine-config-daemon/node-annotations.json'

- id: mcd-unit-masked
  match: 'error enabling units?: .{0,80}Unit (?:file )?(?<unit>\S+) is masked'
  recovery: 'Validated on-disk state'
  title: A MachineConfig enables {unit}, which is masked on the node
  confirm: Look for a second MachineConfig that masks the unit or gives it no contents.
  remedy: Unmask the unit, or stop enabling it.
  source: the machine-config daemon and systemctl
  fires: 'error enabling units: Failed to enable unit: Unit file /etc/systemd/system/agent.service is masked.'
  quiet: 'Systemd unit masked'
