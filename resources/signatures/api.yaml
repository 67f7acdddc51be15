# What the API server refuses or keeps.
signatures:
- id: api-version-removed
  match:
  - 'no matches for kind "(?<kind>PodDisruptionBudget|PodSecurityPolicy|CronJob|EndpointSlice|HorizontalPodAutoscaler|RuntimeClass|Ingress|IngressClass|CustomResourceDefinition|\w+WebhookConfiguration|APIService|CertificateSigningRequest|(?:Cluster)?Role(?:Binding)?|PriorityClass|CSIDriver|CSINode|CSIStorageCapacity|StorageClass|Lease|Deployment|DaemonSet|StatefulSet|ReplicaSet|NetworkPolicy|FlowSchema|PriorityLevelConfiguration)" in version "(?<version>(?:policy|batch|autoscaling|apps|extensions|[a-z.]+\.k8s\.io)/v\d(?:beta|alpha)\d)"'
  title: The client asks for {kind} in {version}, which has been removed from Kubernetes
  detail: >-
    The program or manifest is older than the cluster. Large removals came with Kubernetes 1.22, 1.25 and 1.26, which are
    OpenShift 4.9, 4.12 and 4.13.
  remedy: Update the operator or chart, or change the manifest to the version that is served. The old one cannot be turned on.
  confirm: Find {kind} in `oc api-resources`.
  source: kubernetes/apimachinery pkg/api/meta/errors.go
  fires: 'unable to recognize "job.yaml": no matches for kind "CronJob" in version "batch/v1beta1"'
  quiet: 'no matches for kind "Kiln" in version "example.com/v1beta1"'

- id: namespace-held-by-finalizers
  match: 'Some content in the namespace has finalizers remaining: (?<finalizer>\S+) in \d+ resource'
  rank: fault
  subject: 'Namespace'
  title: '{subject} cannot be deleted, since objects in it keep the finalizer {finalizer}'
  detail: The controller that would remove the finalizer is gone or failing, often because it was deleted first.
  remedy: >-
    Bring that controller back and let it clean up. Removing the finalizer from those objects is a last resort: they
    vanish for good, and what they stood for must be cleaned up by hand. Never remove it from the namespace.
  confirm: The condition NamespaceContentRemaining lists the kinds of those objects.
  source: kubernetes/kubernetes pkg/controller/namespace/deletion/status_condition_utils.go
  fires: 'Some content in the namespace has finalizers remaining: example.com/tidy in 3 resource instances'
  quiet: 'All content-preserving finalizers finished'
