# Errors of Azure, GCP, vSphere, OpenStack and libvirt, during an install and after it.
signatures:
- id: azure-core-quota
  match:
  - 'exceeding approved (?<quota>[\w ]{1,50}) quota'
  - 'exceeding quota limits of Core'
  severity: error
  title: The Azure subscription's {quota|vCPU} quota is used up in the region
  confirm: Run `az vm list-usage --location REGION`.
  remedy: Have the quota raised, or use another VM family or region. A default install needs over 40 vCPUs.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved Total Regional Cores quota."'
  quiet: 'quota approved'

- id: azure-address-quota
  match: 'PublicIPCountLimitReached'
  severity: error
  title: The Azure subscription has reached its limit of public IP addresses in the region
  remedy: Release unused addresses or have the quota raised.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Code="PublicIPCountLimitReached" Message="Cannot create more than 10 public IP addresses for this subscription in this region."'
  quiet: 'public IP created'

- id: azure-size-unavailable
  match:
  - 'SkuNotAvailable'
  - 'ZonalAllocationFailed'
  - 'NotAvailableForSubscription'
  severity: error
  title: Azure does not offer this VM size to the subscription in this region or zone, or has run out of it
  confirm: Run `az vm list-skus --all --location REGION` and read the restrictions.
  remedy: Choose another size or zone.
  explains: install-failed
  source: https://github.com/openshift/installer/pull/10881
  fires: 'StatusCode=409 Code="SkuNotAvailable" Message="The requested size is currently not available in location ''eastus''"'
  quiet: 'Sku: Standard_D4s_v3'

- id: azure-role-missing
  match: 'does not have authorization to perform action ''(?<action>[^'']+)'''
  severity: error
  title: The Azure identity has no role that allows {action}
  confirm: Run `az role assignment list --assignee CLIENT`.
  remedy: Give it Contributor and, for role assignments, User Access Administrator on that scope.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/2193
  fires: 'Code="AuthorizationFailed" Message="The client ''a1'' with object id ''a1'' does not have authorization to perform action ''Microsoft.Authorization/roleAssignments/write'' over scope ''/subscriptions/b2''"'
  quiet: 'authorization succeeded'

- id: azure-secret-invalid
  match:
  - 'AADSTS7000215'
  - 'AADSTS7000222'
  severity: error
  title: The client secret of the Azure service principal has expired or is wrong
  confirm: Run `az ad app credential list --id CLIENT`.
  remedy: >-
    Add a new secret to the principal and put it in Secret azure-credentials of kube-system, or in
    osServicePrincipal.json for the installer.
  explains: install-failed
  source: openshift/hive vendor/github.com/Azure/azure-sdk-for-go/sdk/azidentity/TROUBLESHOOTING.md
  fires: 'AADSTS7000222: The provided client secret keys for app ''a1'' are expired.'
  quiet: 'token refreshed'

- id: azure-application-unknown
  match:
  - 'AADSTS700016'
  - 'AADSTS90002\b'
  severity: error
  title: 'Azure does not know the client ID in this tenant: an ID is wrong, or the service principal was deleted'
  remedy: Correct the client and tenant IDs in the credentials.
  explains: install-failed
  source: openshift/hive vendor/github.com/Azure/azure-sdk-for-go/sdk/azidentity/TROUBLESHOOTING.md
  fires: 'AADSTS700016: Application with identifier ''a1'' was not found in the directory ''b2''.'
  quiet: 'application found'

- id: azure-vm-not-provisioned
  match: 'OSProvisioningTimedOut'
  severity: error
  rank: fault
  title: The Azure VM never reported ready, most likely because it could not fetch its Ignition config
  confirm: Read the VM's serial console.
  remedy: Check the bootstrap host's services and the way to port 22623 of api-int.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Error: Code="OSProvisioningTimedOut" Message="OS Provisioning for VM ''lab-master-0'' did not finish in the allotted time."'
  quiet: 'ProvisioningState: Succeeded'

- id: azure-image-copy-slow
  match:
  - 'Copying the VHD to user environment was too slow'
  - 'Error copy/waiting.{0,300}(?:deadline exceeded|timed? ?out)'
  severity: error
  title: Copying the CoreOS image into the Azure storage account timed out
  remedy: Try again, or use a newer installer or another region.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Error creating Blob "rhcos.vhd": Error copy/waiting: context deadline exceeded'
  quiet: 'blob created'

- id: azure-group-missing
  match: 'ResourceGroupNotFound'
  severity: error
  rank: fault
  title: The Azure resource group does not exist in this subscription, or was created only a moment ago
  remedy: Check baseDomainResourceGroupName and networkResourceGroupName; if the installer made the group, try again.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Status=404 Code="ResourceGroupNotFound" Message="Resource group ''dns'' could not be found."'
  quiet: 'resource group created'

- id: gcp-quota
  match: 'Quota ''(?<quota>\w+)'' exceeded'
  severity: error
  title: The GCP project's quota {quota} is used up
  confirm: Run `gcloud compute regions describe REGION`.
  remedy: Have it raised, or free what old clusters hold.
  explains: install-failed
  source: openshift/hive config/configmaps/install-log-regexes-configmap.yaml
  fires: 'googleapi: Error 403: Quota ''CPUS'' exceeded. Limit: 24.0 in region us-east1.'
  quiet: 'Quota ''CPUS'' is 72'

- id: gcp-project-invalid
  match: 'Invalid value: "[^"]*": invalid project ID'
  severity: error
  title: The GCP project does not exist, or the service account cannot see it
  confirm: Run `gcloud projects list` as that account.
  remedy: Give the project's ID, not its name, and give the account a role in it.
  explains: install-failed
  source: openshift/installer pkg/asset/installconfig/gcp/validation.go
  fires: 'platform.gcp.project: Invalid value: "Lab": invalid project ID'
  quiet: 'project ID lab-1'

- id: gcp-api-disabled
  match:
  - 'required services are not enabled in this project'
  - 'API has not been used in project \S+ before or it is disabled'
  severity: error
  title: A Google API that the cluster needs is not enabled in the project
  remedy: Enable it with `gcloud services enable` and wait a few minutes.
  explains: install-failed
  source: openshift/installer pkg/asset/installconfig/gcp/validation.go
  fires: 'the following required services are not enabled in this project: dns.googleapis.com'
  quiet: 'the following optional services are not enabled in this project: file.googleapis.com'

- id: gcp-policy-precondition
  match: 'googleapi: Error 412'
  severity: error
  rank: fault
  title: A GCP precondition failed, most likely a constraint of the organization's policy
  remedy: >-
    Have the project exempted from the constraint named; if none is named, a concurrent change was the cause, so try
    again.
  explains: install-failed
  source: openshift/hive config/configmaps/install-log-regexes-configmap.yaml
  fires: 'googleapi: Error 412: Request violates constraint ''constraints/storage.uniformBucketLevelAccess'', conditionNotMet'
  quiet: 'googleapi: Error 404: not found'

- id: gcp-key-invalid
  match:
  - 'Invalid grant: account not found'
  - 'invalid_grant.{0,40}Invalid JWT Signature'
  severity: error
  title: 'Google rejects the service account''s key: the key or the account was deleted or disabled'
  remedy: >-
    Make a new key and put it in osServiceAccount.json for the installer, or in Secret gcp-credentials of kube-system.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/3104
  fires: 'oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid grant: account not found"}'
  quiet: 'oauth2: token fetched'

- id: gcp-iam-conflicts
  match: 'applying IAM policy.{0,200}Too many conflicts'
  severity: error
  title: Too many writers change the GCP project's IAM policy at once
  remedy: Install one cluster at a time in this project.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'Error applying IAM policy to project "lab": Too many conflicts.'
  quiet: 'applied IAM policy'

- id: gcp-backend-error
  match:
  - 'googleapi: Error 503'
  - 'waiting for instance to create: Internal error'
  atLeast: 5
  severity: error
  rank: fault
  title: Google Cloud had an internal failure or outage
  remedy: Look at the status of Google Cloud for the region, and try again.
  explains: install-failed
  source: openshift/installer pkg/terraform/diagnose.go
  fires: 'googleapi: Error 503: The service is currently unavailable., backendError'
  quiet: 'googleapi: Error 404: not found'

- id: vsphere-login-refused
  match: 'Cannot complete login due to an incorrect user name or password'
  severity: error
  title: vCenter rejects the user name or password, most likely because it was changed or the account is locked
  confirm: Log in to vCenter with the same account.
  remedy: >-
    Write the user as name@domain and correct the password in install-config.yaml, or in Secret vsphere-creds of
    kube-system.
  explains: install-failed
  source: https://github.com/okd-project/okd/issues/309
  fires: 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
  quiet: 'login to vCenter complete'

- id: vsphere-privilege-missing
  match: 'Permission to perform this operation was denied'
  severity: error
  title: The vCenter account lacks a privilege on the folder, cluster, datastore or network
  confirm: vCenter's vpxd.log names the privilege.
  remedy: Grant the documented roles on each of these objects, propagated to their children.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/5298
  fires: 'error cloning virtual machine: ServerFaultCode: Permission to perform this operation was denied.'
  quiet: 'operation completed'

- id: vsphere-ca-untrusted
  match: '(?:connect to vCenter|/sdk"?:).{0,300}certificate signed by unknown authority'
  severity: error
  title: The vCenter's root certificate is not in the trust store of the client
  remedy: Download vCenter's certs/download.zip, add its roots to the host's anchors and run `update-ca-trust extract`.
  explains: install-failed
  source: openshift/installer pkg/asset/installconfig/vsphere/vsphere.go
  fires: 'unable to connect to vCenter API: Post "https://vc.example.com/sdk": x509: certificate signed by unknown authority'
  quiet: 'Post "https://vc.example.com/sdk": 200 OK'

- id: vsphere-esxi-unreachable
  match: '/nfc/\S+\.vmdk"?: (?:dial tcp|proxyconnect|Forbidden)'
  insideNames: true
  severity: error
  title: The installer cannot reach the ESXi host, to which it uploads the CoreOS image directly
  detail: Access to vCenter alone is not enough.
  remedy: Let the installer's host resolve every ESXi host of the cluster and reach it on port 443.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/4951
  fires: 'failed to upload: Post "https://esx1.example.com/nfc/52a1/disk-0.vmdk": dial tcp 192.0.2.9:443: connect: connection timed out'
  quiet: 'uploaded disk-0.vmdk'

- id: vsphere-object-missing
  match: '(?<kind>template|folder|datastore|resource pool) not found, specify valid value'
  severity: error
  title: The vSphere {kind} that the MachineSet names was moved, renamed or deleted, or the account cannot see it
  remedy: Restore it or correct its path in the providerSpec, then delete the failed Machine.
  explains: install-failed
  source: openshift/machine-api-operator pkg/controller/vsphere/reconciler.go
  fires: 'lab-worker-a1: reconciler failed to Create machine: template not found, specify valid value'
  quiet: 'template found'

- id: vsphere-object-ambiguous
  match:
  - 'found, specify one in config'
  - 'path ''[^'']+'' resolves to multiple'
  severity: error
  title: Several vSphere objects have the name that the configuration gives
  remedy: Give the full inventory path in place of the name.
  explains: install-failed
  source: openshift/machine-api-operator pkg/controller/vsphere/reconciler.go
  fires: 'multiple templates found, specify one in config'
  quiet: 'one template found'

- id: vsphere-template-old
  match: 'Hardware lower than \d+ is not supported'
  severity: error
  title: The vSphere template's virtual hardware version is too old for this release
  remedy: Upgrade the template's compatibility without powering it on, or import a current CoreOS OVA.
  explains: install-failed
  source: openshift/machine-api-operator pkg/controller/vsphere/reconciler.go
  fires: 'Hardware lower than 15 is not supported, clone stopped. Detected machine template version is 13.'
  quiet: 'hardware version 17'

- id: openstack-login-refused
  match:
  - 'failed to create a \w+ client: Authentication failed'
  - 'The request you have made requires authentication'
  severity: error
  title: OpenStack rejects the credentials in clouds.yaml
  confirm: Run `openstack --os-cloud NAME token issue`.
  remedy: Correct the user, password, project and domains of that cloud.
  explains: install-failed
  source: openshift/hive config/configmaps/install-log-regexes-configmap.yaml
  fires: 'failed to create a compute client: Authentication failed'
  quiet: 'created a network client'

- id: openstack-ca-unreadable
  match: '(?-i)Error (?:parsing CA Cert from|reading CA Cert:)'
  severity: error
  title: The CA certificate that cacert in clouds.yaml names is missing or not PEM
  remedy: Point cacert at a readable PEM file, by its absolute path.
  explains: install-failed
  source: openshift/hive config/configmaps/install-log-regexes-configmap.yaml
  fires: 'failed to create a compute client: Error parsing CA Cert from /etc/pki/cloud.pem'
  quiet: 'error reading CA certificate: open /etc/tls/ca.crt: no such file'

- id: openstack-quota
  match:
  - 'Quota exceeded for (?:resources: |(?:cores|instances|ram)\b)'
  - 'Maximum number of volumes allowed \(\d+\) exceeded'
  severity: error
  title: A quota of the OpenStack project is used up
  confirm: Run `openstack quota show --usage`.
  remedy: Have it raised, or free what old clusters hold.
  explains: install-failed
  source: https://github.com/redhat-openstack/openshift-on-openstack/issues/127
  fires:
  - 'OverQuota: Quota exceeded for resources: [''security_group_rule''].'
  - 'VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded for quota ''volumes''.'
  quiet: 'Quota for cores: 200'

- id: openstack-no-hypervisor
  match: 'No valid host was found'
  severity: error
  title: No OpenStack hypervisor has room for the flavor, or fits its zone and anti-affinity rule
  confirm: The log of nova-scheduler names the filter that left no host.
  remedy: Choose a smaller flavor, another zone or soft anti-affinity, or have capacity added.
  explains: install-failed
  source: https://github.com/docker-archive-public/docker.machine/issues/1261
  fires: 'fault: No valid host was found. There are not enough hosts available.'
  quiet: 'valid host selected'

- id: openstack-lookup-failed
  match:
  - 'could not retrieve (?:valid (?:networks|flavors)|service catalog)'
  - 'failed to generate OpenStack cloud info'
  severity: error
  rank: fault
  title: The installer cannot query OpenStack, most likely because clouds.yaml has wrong credentials, endpoints or CA
  confirm: Run `openstack --os-cloud NAME network list`.
  remedy: Correct clouds.yaml and the names in install-config.yaml.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/2997
  fires: 'platform.openstack.externalNetwork: Internal error: could not retrieve valid networks'
  quiet: 'retrieved valid networks'

- id: libvirt-ssh-refused
  match: 'virError.{0,80}Cannot recv data:.{0,200}(?:Permission denied|Host key verification failed)'
  severity: error
  title: >-
    The libvirt host refuses the SSH login: the key is not authorized or has a passphrase, or the host key is unknown
  confirm: Run `virsh -c URI list` as the installer's user.
  remedy: Authorize the installer's key for that user and add the host to known_hosts.
  explains: install-failed
  source: openshift/hive config/configmaps/install-log-regexes-configmap.yaml
  fires: 'could not connect to libvirt: virError(Code=38, Domain=7, Message=''Cannot recv data: Permission denied (publickey).'')'
  quiet: 'connected to libvirt'

- id: libvirt-unreachable
  match:
  - 'could not connect to libvirt'
  - 'virError.{0,80}(?:unable to connect to server|Failed to connect socket)'
  severity: error
  rank: fault
  title: 'libvirt cannot be reached at its URI: the daemon does not listen there, or a firewall is in the way'
  confirm: Run `virsh -c URI list`.
  remedy: Start libvirtd, for a TCP URI with libvirtd-tcp.socket, and open the port to the cluster's network only.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/4949
  fires: 'virError(Code=38, Domain=7, Message=''unable to connect to server at ''192.0.2.1:16509'': Connection refused'')'
  quiet: 'connected to libvirt'

- id: libvirt-leftovers
  match: 'virError.{0,160}(?:already in use|already exists|exists already)'
  severity: error
  title: A libvirt network, bridge or volume of an earlier install is still there
  confirm: Run `virsh net-list --all`.
  remedy: >-
    Destroy the earlier cluster from its folder, or remove its leftovers with virsh once sure that nothing uses them.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/1918
  fires: 'virError(Code=1, Domain=19, Message=''internal error: bridge name ''tt0'' already in use.'')'
  quiet: 'libvirt network created'

- id: azure-generation-differs
  match: 'cannot boot Hypervisor Generation'
  severity: error
  title: The Azure VM size and the boot image are of different Hyper-V generations
  remedy: Name the image of the other generation in the MachineSet, or choose a size that supports both.
  explains: [install-failed, machine-workers-not-running, install-workers-absent]
  source: https://github.com/openshift/installer/pull/5918
  fires: 'Code="BadRequest" Message="The selected VM size ''Standard_DC4s_v3'' cannot boot Hypervisor Generation ''1''."'
  quiet: 'hyperVGeneration: V2'

- id: azure-provider-unregistered
  match: 'not registered to use namespace ''(?<provider>[\w.]+)'''
  insideNames: true
  severity: error
  title: The resource provider {provider} is not registered in the Azure subscription
  remedy: Have an owner run `az provider register --namespace NAME`, then try again.
  explains: install-failed
  source: https://github.com/nforgeio/neonKUBE/issues/1670
  fires: 'The subscription is not registered to use namespace ''Microsoft.Compute''.'
  quiet: 'Registering namespace ''Microsoft.Compute'''

- id: azure-marketplace-barred
  match:
  - 'ResourcePurchaseValidationFailed'
  - 'User failed validation to purchase resources'
  - 'MarketplacePurchaseEligibilityFailed'
  severity: error
  title: >-
    The Azure subscription may not buy the Marketplace image: purchases are off, or its terms were not accepted
  remedy: Allow Marketplace purchases and accept the image's terms with `az vm image terms accept`.
  explains: [install-failed, machine-workers-not-running]
  source: https://github.com/Azure/OpenShift/issues/103
  fires: 'User failed validation to purchase resources. Error message: ''Offer cannot be purchased due to validation errors.'''
  quiet: 'Marketplace purchase enabled'

- id: azure-request-refused
  match: 'Failure (?:sending|responding to) request: StatusCode=(?:400|403|409) -- Original Error: .{0,80}?Code="(?<code>\w+)" Message="(?<reason>[^"]{5,160})'
  insideNames: true
  severity: error
  rank: general
  title: >-
    Azure refuses the request as it is configured ({code}): {reason}
  remedy: Correct what Azure names in install-config.yaml, the MachineSet or the subscription's policies.
  explains: install-failed
  source: https://github.com/openshift/installer/pull/5918
  fires: 'compute.VirtualMachinesClient#CreateOrUpdate: Failure sending request: StatusCode=400 -- Original Error: Code="InvalidParameter" Message="The value of parameter linuxConfiguration.ssh.publicKeys.keyData is invalid."'
  quiet: 'Failure sending request: StatusCode=0 -- Original Error: context canceled'

- id: gcp-permission-missing
  match: 'googleapi: Error 403: (?:Required ''(?<permission>[\w.]+)'' permission|Permission denied|Permission \S+ (?:denied|is required)|The caller does not have permission|\S+ does not have \S+ access)'
  insideNames: true
  severity: error
  rank: fault
  title: The GCP service account lacks a role that grants {permission|a permission that is needed}
  remedy: Grant the service account the roles that the installation guide lists, in the project that owns the resource.
  explains: install-failed
  source: https://github.com/openshift/installer/pull/5649
  fires: 'failed to load quota limits: googleapi: Error 403: Permission denied to get quota on service [compute.googleapis.com]'
  quiet: 'googleapi: Error 403: Rate Limit Exceeded'

- id: vsphere-path-wrong
  match: '(?<kind>cluster|datacenter|datastore|network|resource pool|folder|vm) ''(?<path>[^'']{1,200})'' not found'
  also: 'vsphere|vcenter|error fetching|unable to get|''/[^'']+/(?:host|vm|network|datastore)/'
  insideNames: true
  severity: error
  title: >-
    vCenter has no {kind} at {path}: the name is wrong, it lies in a folder and needs its full path, or the account
    cannot see it
  confirm: Run `govc find /` with the same account.
  remedy: Give the full inventory path in install-config.yaml or the MachineSet.
  explains: [install-failed, install-config-invalid, machine-workers-not-running]
  source: https://github.com/openshift/installer/issues/5999
  fires: 'platform.vsphere.network: Invalid value: "lab": could not find vSphere cluster at /dc1/host/c1: cluster ''/dc1/host/c1'' not found'
  quiet: 'network ''podman'' not found'

- id: vsphere-drs-off
  match: 'resource_pool.{0,80}The operation is not supported on the object'
  insideNames: true
  severity: error
  title: The vSphere cluster has DRS turned off or unlicensed, so it cannot have resource pools
  remedy: Enable DRS, or use the cluster's root resource pool.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/3195
  fires: 'vsphere_resource_pool.resource_pool: ServerFaultCode: The operation is not supported on the object.'
  quiet: 'vsphere_resource_pool.resource_pool: Creating...'

- id: vsphere-disk-type-differs
  match: 'cannot change the value of "(?:thin_provisioned|eagerly_scrub)"'
  insideNames: true
  severity: error
  title: >-
    The datastore or its storage policy forces another disk provisioning type than the installer asks for in the clone
  remedy: Set platform.vsphere.diskType to what the datastore gives (thin on vSAN and NFS), or use another datastore.
  explains: install-failed
  source: https://github.com/okd-project/okd/issues/280
  fires: 'error processing disk changes post-clone: disk.0: cannot change the value of "thin_provisioned" - (old: true new: false)'
  quiet: 'thin_provisioned = true'

- id: libvirt-qemu-too-old
  match: '-fw_cfg: invalid option'
  insideNames: true
  severity: error
  title: The host's QEMU is too old to pass an Ignition config by fw_cfg, as the stock qemu-kvm of RHEL and CentOS 7 is
  remedy: Install qemu-kvm-ev or qemu-kvm-rhev, or use a newer host.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/1767
  fires: 'process exited while connecting to monitor: qemu-kvm: -fw_cfg: invalid option'
  quiet: 'qemu-kvm -fw_cfg name=opt/com.coreos/config'

- id: libvirt-file-unreadable
  match:
  - '-fw_cfg name=\S+ can''t load'
  - '(?:virError|qemu).{0,300}(?:Could not open ''[^'']+''|Cannot access (?:storage|backing) file .{1,200}): Permission denied'
  insideNames: true
  severity: error
  title: >-
    QEMU may not read the VM's Ignition file or disk: SELinux, AppArmor or the folder's permissions keep it out
  remedy: >-
    Keep the storage pool under /var/lib/libvirt/images, or give the qemu user access to the folder and label it for
    virtual machines.
  explains: [install-failed, process-permission-denied]
  source: https://github.com/openshift/installer/issues/2874
  fires: 'qemu-kvm: -fw_cfg name=opt/com.coreos/config,file=/home/user/pool/master.ign: can''t load /home/user/pool/master.ign'
  quiet: 'qemu-kvm -fw_cfg name=opt/com.coreos/config,file=/pool/master.ign'

- id: libvirt-no-kvm
  match:
  - 'could not find capabilities for (?:arch=\S+ )?domaintype=kvm'
  - 'Could not find any guests for architec?t?ure type'
  - 'could not find a \S+ hypervisor with ''hvm'' capabilities'
  insideNames: true
  severity: error
  title: >-
    The host has no usable KVM: virtualization is off or not nested, or qemu-kvm is not installed
  confirm: Run `virt-host-validate`.
  remedy: Enable VT-x, AMD-V or nested virtualization, install qemu-kvm and restart libvirt.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/570
  fires: 'virError(Code=8, Domain=44, Message=''invalid argument: could not find capabilities for domaintype=kvm '')'
  quiet: 'domaintype=kvm'

- id: azure-policy-denies
  match:
  - 'RequestDisallowedByPolicy'
  - 'KeyBasedAuthenticationNotPermitted'
  severity: error
  title: >-
    An Azure Policy of the subscription forbids a resource as OpenShift creates it, often for its public access, shared
    keys or missing tags
  remedy: >-
    Have the cluster's resource group exempted from the policy that the message names, or configure the cluster to meet
    it.
  explains: [install-failed, machine-workers-not-running]
  source: https://github.com/Azure/terraform-azurerm-caf-enterprise-scale/issues/771
  fires: 'StatusCode=403 -- Original Error: Code="RequestDisallowedByPolicy" Message="Resource ''clusterab12'' was disallowed by policy."'
  quiet: 'Resource ''clusterab12'' complies with policy'

- id: gcp-no-capacity
  match:
  - 'ZONE_RESOURCE_POOL_EXHAUSTED(?:_WITH_DETAILS)?'
  - 'does not have enough resources available to fulfill the request'
  severity: error
  title: Google Cloud has no spare capacity for this machine type in the zone
  remedy: Use another zone or machine type, or try later; more quota does not help.
  explains: [install-failed, machine-workers-not-running, install-workers-absent, gcp-backend-error]
  source: https://github.com/googlefonts/fontbakery-dashboard/issues/81
  fires: 'The zone ''projects/lab/zones/us-central1-a'' does not have enough resources available to fulfill the request.'
  quiet: 'Creating instance in zone us-central1-a'

- id: vsphere-datastore-full
  match: 'Insufficient disk space on datastore'
  lasting: true
  severity: error
  title: The vSphere datastore has too little free space for the disk
  remedy: Free or add space, use thin disks, or name another datastore.
  explains: [install-failed, machine-workers-not-running]
  source: https://github.com/Terraform-VMWare-Modules/terraform-vsphere-vm/issues/130
  fires: 'Error: Insufficient disk space on datastore ''ds1''.'
  quiet: 'Free disk space on datastore ''ds1'': 2 TB'

- id: openstack-addresses-exhausted
  match: 'No more IP addresses available on network'
  severity: error
  title: The OpenStack network has no free address left for a port, router or floating IP
  remedy: Release unused floating IPs and the routers of old clusters, or have the allocation pool enlarged.
  explains: install-failed
  source: https://github.com/redhat-openstack/openshift-on-openstack/issues/39
  fires: 'Conflict: No more IP addresses available on network 0b1c2d3e.'
  quiet: '12 IP addresses available on network 0b1c2d3e'

- id: ovirt-answer-not-api
  match: 'Tag not matched: expect <fault> but got <html>'
  insideNames: true
  severity: error
  rank: fault
  title: oVirt answers with a web page instead of its API, most likely because the engine's URL or login is wrong
  remedy: >-
    In ~/.ovirt/ovirt-config.yaml, end the URL with /ovirt-engine/api and give the user with its profile, as in
    admin@internal.
  explains: install-failed
  source: https://github.com/openshift/installer/issues/3648
  fires: 'failed to generate asset "Platform": Tag not matched: expect <fault> but got <html>'
  quiet: 'Generating Platform...'

- id: azure-dns-zone-missing
  match: 'ParentResourceNotFound.{0,400}Microsoft\.Network/dnszones/'
  insideNames: true
  severity: error
  title: The Azure DNS zone is not in the resource group in which its records are to be made
  remedy: Create the base domain's public zone, and name its group in baseDomainResourceGroupName.
  explains: install-failed
  source: https://github.com/tiiuae/ghaf-infra/pull/11
  fires: 'ParentResourceNotFound: Failed to perform ''write'' on resource(s) of type ''dnszones/A'', because the parent resource ''/subscriptions/0/resourceGroups/dns/providers/Microsoft.Network/dnszones/example.com'' could not be found.'
  quiet: 'Created /subscriptions/0/resourceGroups/dns/providers/Microsoft.Network/dnszones/example.com'
