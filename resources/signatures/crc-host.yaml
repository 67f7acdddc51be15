# What the host of OpenShift Local denies it.
signatures:
- id: crc-hypervisor-not-running
  match: 'one of the Hyper-V components is not running'
  explains: [crc-vm-not-created]
  title: Hyper-V is installed but its hypervisor does not run, as after a skipped restart or with virtualization turned off
  remedy: >-
    Turn on virtualization in the firmware, set hypervisorlaunchtype to auto with bcdedit, and restart Windows. Then
    check that the Hyper-V services run.
  source: https://github.com/crc-org/crc/issues/1828
  fires: "Failed to start the virtual machine 'crc' because one of the Hyper-V components is not running."
  quiet: 'INFO Checking if Hyper-V is installed and operational'

- id: crc-hyperv-refuses-start
  match: 'failed to start vm: Job failed with error code: 32788'
  explains: [crc-vm-not-created]
  title: Hyper-V refuses to start the virtual machine, most likely because the host has too little free memory
  confirm: The Hyper-V-VMMS Admin log in the Event Viewer gives the reason.
  remedy: Close other programs or lower CRC's memory setting. Restart Windows if CRC was only just installed.
  source: https://github.com/crc-org/crc/issues/4648
  fires: 'Error starting machine: Error in driver during machine start: failed to start vm: Job failed with error code: 32788'
  quiet: 'INFO Starting CRC VM for openshift 4.17.14...'

- id: crc-hosts-file-locked
  match: 'hosts? file not writable, try running with elevated'
  title: CRC's helper cannot write the hosts file, because it lacks its privileges or the file is protected
  remedy: Run crc setup again, and lift any read-only mark or antivirus protection from the hosts file.
  source: crc-admin-helper
  fires: 'host file not writable, try running with elevated privileges'
  quiet: 'INFO Checking if crc-admin-helper executable is cached'

- id: crc-libvirt-daemon-off
  match: 'Failed to connect socket to ''?/(?:var/)?run/libvirt/(?<daemon>virt(?:network|storage|nodedev|interface|secret|nwfilter)d)-sock'
  explains: [libvirt-unreachable]
  title: The host runs libvirt as separate daemons, and {daemon} is not started
  remedy: Enable and start {daemon}.socket with systemctl, then run the setup again.
  source: https://github.com/crc-org/crc/issues/2839
  fires: "Failed to connect socket to '/var/run/libvirt/virtnetworkd-sock': No such file or directory"
  quiet: 'DEBU virtqemud.socket is listening'

- id: crc-no-user-session
  match: 'Executing systemctl action failed: .{0,100}?Failed to connect to bus'
  explains: [crc-daemon-down]
  title: CRC finds no systemd session of its user, most likely because the shell was opened with su or sudo
  remedy: Log in as that user directly, at the console or over SSH, and run crc setup again.
  source: https://github.com/crc-org/crc/issues/3248
  fires: 'Executing systemctl action failed: exit status 1: Failed to connect to bus: No such file or directory'
  quiet: "DEBU Running 'systemctl --user status crc-http.socket'"
