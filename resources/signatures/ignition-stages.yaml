# The stage at which Ignition gives up, where no more exact cause is known.
signatures:
- id: ignition-disk-layout-refused
  match: 'Ignition failed: (?:create partitions failed|failed to create (?:filesystems|raids|luks))'
  rank: general
  severity: error
  title: The storage section of the Ignition config does not fit the host's disks, most likely because they hold an earlier layout
  confirm: In the emergency shell, compare `lsblk -f` with the config's devices, partitions and file systems.
  remedy: Correct the device or layout. Allow wiping only for a disk whose data is not needed.
  source: Ignition
  fires: 'CRITICAL : Ignition failed: failed to create filesystems: filesystem is not of the correct type'
  quiet: 'Ignition finished successfully'

- id: ignition-files-refused
  match: 'Ignition failed: failed to create (?<what>files|users/groups|units)'
  rank: general
  severity: error
  title: The host stops in emergency mode because the {what} of its Ignition config cannot be created, most likely as they clash with the image's own
  confirm: The end of the message names the entry, which is usually one that was added by hand.
  remedy: Correct that entry, with overwrite for a path that the image has, and install the host again.
  source: slauger/hcloud-okd4 issue 245
  fires: 'CRITICAL: Ignition failed: failed to create files: error creating /sysroot/etc/resolv.conf: A non regular file exists there'
  quiet: 'files: createFilesystemsFiles: createFiles: op(3): [finished] writing file'
