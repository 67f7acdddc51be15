# OpenShift Local (CRC).
signatures:
- id: crc-no-virtualization
  match:
  - 'need to enable virtualization in BIOS'
  - 'virtualization is not available for your CPU'
  lasting: true
  severity: error
  title: Hardware virtualization is off, or not passed on to the VM in which CRC runs
  remedy: Enable VT-x or AMD-V in the firmware, or nested virtualization on the hypervisor.
  source: crc-org/crc pkg/crc/preflight/preflight_checks_linux.go
  fires: 'You need to enable virtualization in BIOS'
  quiet: 'Checking if Virtualization is enabled'

- id: crc-group-missing
  match:
  - 'is not part of the libvirt group'
  - 'in the ''Hyper-v Administrators'' group'
  lasting: true
  severity: error
  title: The user's session lacks the group that may run virtual machines
  detail: A new group takes effect only at the next login.
  remedy: Run `crc setup`, then log out and in again.
  source: crc-org/crc pkg/crc/preflight/preflight_checks_linux.go
  fires: 'user in the currently active process is not part of the libvirt group'
  quiet: 'Checking if user is part of libvirt group'

- id: crc-hyperv-missing
  match:
  - 'Hyper-V not installed'
  - 'Hyper-V (?:Virtual Machine )?management service not (?:available|running)'
  lasting: true
  severity: error
  title: Hyper-V is not enabled or not running; the Home edition of Windows lacks it
  remedy: Enable the Hyper-V feature and restart Windows.
  source: crc-org/crc pkg/crc/preflight/preflight_checks_windows.go
  fires: 'Hyper-V Virtual Machine Management service not running'
  quiet: 'Checking if Hyper-V is installed and operational'

- id: crc-daemon-down
  match: 'Is ''crc daemon'' running'
  lasting: true
  severity: error
  title: CRC's background daemon is not running, or is left from another version
  remedy: Run `crc setup`, or `crc daemon` in another terminal to see its error.
  source: crc-org/crc pkg/crc/daemonclient/client.go
  fires: 'Is ''crc daemon'' running? Cannot reach daemon API'
  quiet: 'Checking if crc daemon is running'

- id: crc-bundle-changed
  match: 'was requested, but the existing VM is using'
  lasting: true
  severity: error
  title: The CRC virtual machine was made by another version or preset, and cannot be upgraded
  remedy: Save what you need from the cluster, since `crc delete` erases it; then run `crc setup` and `crc start`.
  source: crc-org/crc pkg/crc/machine/start.go
  fires: 'Bundle ''crc_libvirt_4.16.0_amd64'' was requested, but the existing VM is using ''crc_libvirt_4.15.3_amd64''.'
  quiet: 'Loading bundle: crc_libvirt_4.16.0_amd64'

- id: crc-certificates-old
  match: 'Failed to renew TLS certificates'
  lasting: true
  severity: error
  title: The certificates in CRC's bundle have expired and could not be renewed
  remedy: Check the host's clock and install the current CRC. Making the VM anew erases its cluster.
  source: crc-org/crc pkg/crc/machine/start.go
  fires: 'Failed to renew TLS certificates: please check if a newer CRC release is available'
  quiet: 'Renewing TLS certificates'

- id: crc-vm-unreachable
  match: 'Failed to connect to the CRC VM with SSH'
  lasting: true
  severity: error
  rank: fault
  title: >-
    The CRC virtual machine did not boot or cannot be reached, often because of a VPN, a firewall or too little memory
  remedy: Disconnect the VPN, free memory, then run `crc stop` and `crc start --log-level debug`.
  source: crc-org/crc pkg/crc/machine/start.go
  fires: 'Failed to connect to the CRC VM with SSH -- virtual machine might be unreachable'
  quiet: 'CRC VM is running'
