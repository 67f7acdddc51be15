# Faults of static volumes, older provisioners and mount helpers.
signatures:
- id: volume-named-but-unfit
  match: 'Cannot bind to requested volume "?(?<volume>[^": ]+)"?: (?<why>storageClassName does not match|incompatible \w+|requested PV is too small)'
  explains: [volume-claim-never-bound]
  title: 'The claim names the volume {volume}, which does not fit it: {why}'
  detail: A claim that gives no storageClassName gets the default class, which a hand-made volume seldom has.
  remedy: Create the pending claim again with the volume's class, access mode and size. For no class, write an empty string.
  source: the PersistentVolume controller of kube-controller-manager
  fires: 'VolumeMismatch: Cannot bind to requested volume "data": storageClassName does not match'
  quiet: 'claim bound to requested volume "data"'

- id: volume-provisioner-needs-self-link
  match: 'error getting claim reference: selfLink was empty'
  explains: [csi-provisioner-silent, volume-claim-never-bound]
  title: The provisioner is too old for this cluster, since it needs the selfLink field that Kubernetes 1.20 stopped filling
  remedy: Update the provisioner. The successor of nfs-client-provisioner is nfs-subdir-external-provisioner 4 or later.
  source: nfs-client-provisioner
  fires: 'provision "shop/data" class "nfs": unexpected error getting claim reference: selfLink was empty, can''t make reference'
  quiet: 'provision "shop/data" class "nfs": succeeded'

- id: volume-gluster-not-served
  match: 'failed to fetch volume file \(key:/?(?<volume>[^) ]+)\)'
  explains: [attempt-volume-mount, volume-wait-timeout]
  title: The Gluster server does not serve the volume {volume}, which is missing, stopped or misspelt
  remedy: Compare the PersistentVolume's path with gluster volume info on the server, and create or start the volume.
  source: the GlusterFS client
  fires: 'E [glusterfsd-mgmt.c:1879:mgmt_getspec_cbk] 0-mgmt: failed to fetch volume file (key:shop-data)'
  quiet: '0-glusterfs: No change in volfile, continuing'

- id: volume-file-system-unsupported
  match: 'mount: .{0,400}?unknown filesystem type ''(?<type>glusterfs|ceph|cifs|nfs4?|lustre|btrfs|zfs|ntfs|gpfs|beegfs)'''
  explains: [attempt-volume-mount, volume-wait-timeout]
  title: The node has no kernel module or mount helper for {type}
  remedy: Use a CSI driver that brings its own client, or a file system that the node supports.
  source: mount
  fires: "mount: /var/lib/kubelet/pods/a/mount: unknown filesystem type 'glusterfs'."
  quiet: "mounted filesystem type 'ceph'"

- id: volume-nfs-lacks-lock-daemon
  match: 'rpc\.statd is not running but is required for remote locking'
  explains: [attempt-volume-mount, volume-wait-timeout]
  title: The share is mounted with NFS 3, whose locking needs rpc.statd, and that does not run on the node
  remedy: Put nfsvers=4.1 in the mountOptions, or enable rpc-statd with a MachineConfig. Use nolock only for a single writer.
  source: mount.nfs
  fires: 'mount.nfs: rpc.statd is not running but is required for remote locking.'
  quiet: 'Started NFS status monitor for NFSv2/3 locking.'
