# What infrastructure answers when it is asked for something that it does not have.
signatures:
- id: gcp-field-invalid
  match: 'googleapi: Error 400: Invalid value for field .{1,2}(?<field>resource\.[\w.\[\]]+)'
  lasting: true
  title: The providerSpec or install-config gives GCP a {field} that does not exist or is not allowed there
  remedy: Correct that value in the MachineSet or install-config, then delete the failed Machine so that it is made anew.
  confirm: List the values that the zone offers with gcloud, such as its disk or machine types.
  source: openshift/cluster-api-provider-gcp pull request 14
  fires: "googleapi: Error 400: Invalid value for field 'resource.machineType': 'zones/us-east1-b/machineTypes/n9-huge'. Machine type with name 'n9-huge' does not exist in zone 'us-east1-b'., invalid"
  quiet: 'googleapi: Error 409: The resource already exists, alreadyExists'

- id: openstack-cloud-not-listed
  match: ['cloud (?<cloud>\S+) does not exist in clouds\.yaml', 'unable to load clouds\.yaml', 'no clouds\.yaml file found']
  severity: error
  title: No clouds.yaml with an entry for the cloud {cloud|that is asked for} is found where the installer looks
  remedy: Make platform.openstack.cloud, OS_CLOUD and the entry in clouds.yaml agree.
  confirm: Look for a second clouds.yaml in the working folder, in ~/.config/openstack and in /etc/openstack.
  source: gophercloud/utils openstack/clientconfig/requests.go
  fires: 'provider.openstack: cloud lab does not exist in clouds.yaml'
  quiet: 'Credentials loaded from file "/home/user/.config/openstack/clouds.yaml"'

- id: metal-image-absent
  match: 'Validation of image href (?<image>\S+) failed'
  lasting: true
  title: The image {image} that the host is to get is missing from its web server, or cannot be fetched
  remedy: Put the image and its checksum file at that address, or correct spec.image of the BareMetalHost.
  confirm: Run `curl -I {image}` from the provisioning network.
  source: openstack/ironic ironic/common/exception.py
  fires: 'Validation of image href http://192.0.2.1/images/os.qcow2 failed, reason: Got HTTP code 404 instead of 200 in response to HEAD request.'
  quiet: 'Image provisioning completed for http://192.0.2.1/images/os.qcow2'

- id: vsphere-volume-lost
  match: ['CNS: Failed to retrieve datastore for vol', 'failed to attach disk.{0,200}The object or item referred to could not be found']
  lasting: true
  title: vCenter no longer finds the volume's disk on a datastore, most likely because the disk or its VM was migrated
  detail: Storage vMotion moves an attached disk with the VM, and leaves vCenter's catalogue of volumes out of date.
  remedy: Do not delete the claim. Have the vSphere administrator find the disk and reconcile the datastore's catalogue.
  confirm: Look the volume's id up with `govc disk.ls` on the old and the new datastore.
  source: kubernetes-sigs/vsphere-csi-driver issue 2522
  fires: 'failed to attach disk: "0a1b" with node: "2c3d" err ServerFaultCode: CNS: Failed to retrieve datastore for vol 0a1b.'
  quiet: 'AttachVolume: Volume attached successfully. volumeID: "0a1b"'

- id: aws-access-denied
  match: '(?:Error|failed|unable)[^:]{0,80}: (?:api error )?AccessDenied(?:Exception)?: (?:Access Denied|User)'
  unless: 'not authorized to perform|explicit deny'
  rank: general
  title: The AWS identity that is in use lacks the IAM permissions for this action
  remedy: Attach the policies that the installer's or operator's manual lists to that user or role.
  confirm: Run `aws sts get-caller-identity` with the same credentials, and find the denied call in CloudTrail.
  source: openshift/installer issue 937
  fires: 'aws_s3_bucket.ignition: Error creating S3 bucket: AccessDenied: Access Denied'
  quiet: 'aws_s3_bucket.ignition: Creation complete after 3s'

- id: cloud-credentials-not-provisioned
  match:
  - 'secrets? "(?<secret>(?:aws|gcp|azure|openstack|vsphere|ovirt|ibmcloud|nutanix|ebs|installer)-cloud-credentials|cloud-credentials)" not found'
  - 'credentials secret \S+/(?<secret>[a-z-]+-cloud-credentials)\S* not found'
  - 'error getting credentials secret "(?<secret>[^"]+)".{0,120}not found'
  atLeast: 5
  explains: [install-workers-absent, workers-missing, machine-workers-not-running]
  title: The Secret {secret} with an operator's cloud credentials was never provisioned
  detail: The cloud credential operator makes it from a CredentialsRequest. In manual mode, whoever installs has to supply it.
  remedy: In manual mode, create the Secret with ccoctl. Otherwise restore the root credential in kube-system or widen its rights.
  confirm: Read the conditions in `oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml`.
  source: openshift/cluster-api-provider-gcp issue 162
  fires: 'failed to create scope for machine: error getting credentials secret "gcp-cloud-credentials" in namespace "openshift-machine-api": Secret "gcp-cloud-credentials" not found'
  quiet: 'secret/gcp-cloud-credentials created'

- id: cloud-root-credential-missing
  match: 'secrets? "(?<secret>aws-creds|azure-credentials|gcp-credentials|vsphere-creds|openstack-credentials)" not found'
  atLeast: 5
  rank: fault
  title: The root cloud credential, Secret {secret} in kube-system, does not exist, so no operator's credentials can be made from it
  remedy: Create that Secret again. If it was removed on purpose, set the credentials mode to Manual.
  confirm: Run `oc get secrets -n kube-system` and `oc get cloudcredential cluster -o yaml`.
  source: openshift/cloud-credential-operator issue 73
  fires: 'error checking whether credentials already exists: Secret "azure-credentials" not found'
  quiet: 'found secret kube-system/azure-credentials'

- id: openstack-service-not-in-catalog
  match: '(?:failed to create an? (?<service>\w+) client: )?No suitable endpoint could be found in the service catalog'
  severity: error
  explains: [install-config-invalid]
  title: OpenStack's service catalog has no {service|needed} endpoint for this region and interface
  remedy: Have the cloud's administrator register that service, or correct region_name and interface in clouds.yaml.
  confirm: Run `openstack catalog list` with the same credentials.
  source: openshift/openshift-ansible issue 12378
  fires: 'failed to create a network client: No suitable endpoint could be found in the service catalog.'
  quiet: 'Credentials loaded from file "/home/user/.config/openstack/clouds.yaml"'

- id: gcp-apis-not-enabled-for-roles
  match: 'not all required service APIs are enabled'
  title: The GCP project has not enabled the service APIs that an operator's roles belong to
  remedy: Enable those APIs in the project. The cloud credential operator retries by itself.
  confirm: Its log names each disabled API; compare with `gcloud services list`.
  source: openshift/cloud-credential-operator pkg/gcp/actuator/actuator.go
  fires: 'failed to grant creds: not all required service APIs are enabled'
  quiet: 'successfully granted credentials request'

- id: gcp-key-creation-barred
  match: 'Key creation is not allowed on this service account|constraints/iam\.disableServiceAccountKeyCreation'
  lasting: true
  title: A policy of the GCP organization forbids service account keys, so credentials cannot be minted
  remedy: Exempt the project from iam.disableServiceAccountKeyCreation, or use Workload Identity in manual mode.
  confirm: Run `gcloud resource-manager org-policies describe iam.disableServiceAccountKeyCreation --effective`.
  source: Google Cloud IAM
  fires: 'error creating key: rpc error: code = FailedPrecondition desc = Key creation is not allowed on this service account.'
  quiet: 'successfully granted credentials request'

- id: vsphere-has-no-cluster
  match: 'unable to list clusters: cluster \S+ not found|did not find any clusters'
  severity: error
  title: The vSphere datacenter has no compute cluster that this user sees, and the installer cannot use a lone host
  remedy: Put the ESXi host into a cluster, or give the user read access to the one that exists.
  confirm: Run `govc find -type c` with the same login.
  source: openshift/installer issue 4313
  fires: "failed to generate asset \"Platform\": unable to list clusters: cluster '/lab/...' not found"
  quiet: 'Defaulting to only available cluster: lab'

- id: coreos-image-not-a-disk
  match: 'couldn.t find boot device for /dev/\w+'
  lasting: true
  severity: error
  title: What was written to the disk has no boot partition, most likely because the live ISO was given in place of the raw metal image
  remedy: Give coreos-installer the metal image, or no image when it runs from the live ISO.
  confirm: Read --image-url or coreos.inst.image_url, and the disk's labels with `lsblk -f`.
  source: coreos/coreos-installer issue 165
  fires: "Error: couldn't find boot device for /dev/vda"
  quiet: 'Install complete.'

- id: metal-driver-not-served
  match: 'No conductor service registered which supports driver (?<driver>[\w+-]+)'
  explains: [openstack-no-hypervisor]
  severity: error
  title: Ironic has no driver {driver}, so the scheme of the host's BMC address is not one that this release takes
  remedy: Use a BMC address with a documented scheme, such as redfish:// or ipmi://. If it is one, the conductor is down.
  confirm: Read the address in the BareMetalHost, and the log of the ironic container.
  source: metal3-io/baremetal-operator issue 352
  fires: 'No valid host was found. Reason: No conductor service registered which supports driver acme for conductor group "".'
  quiet: 'Successfully started conductor with hostname 192.0.2.2'

- id: metal-redfish-path-not-a-system
  match: 'The attribute \S+ is missing from the resource /redfish/v1/(?!Systems/\w)'
  severity: error
  title: The BMC address points at a Redfish resource that is not a system
  remedy: End the address in the host's path under /redfish/v1/Systems.
  confirm: List /redfish/v1/Systems of the BMC with curl.
  source: metal3-io/baremetal-operator issue 896
  fires: 'Failed to get power state for node 0a1b. Error: The attribute Boot is missing from the resource /redfish/v1/Chassis/1'
  quiet: 'GET /redfish/v1/Systems/1 200'

- id: install-no-boot-image
  match: 'No (?<platform>azure|aws|gcp|vsphere|openstack) build found'
  severity: error
  title: This installer's CoreOS stream has no boot image for {platform}
  remedy: Upload a CoreOS image yourself and name it in install-config.yaml, or install on machines that you provision.
  confirm: Read `openshift-install coreos print-stream-json`.
  source: openshift/installer issue 6494
  fires: 'failed to generate asset "Image": stable/x86_64: No azure build found'
  quiet: 'Obtaining RHCOS image file'
