# Why the API server refuses a workload's pods, and webhooks that cannot be called.
signatures:
- id: pods-over-quota
  rule: deployment-pods-refused
  match: 'pods "[^"]*" is forbidden: exceeded quota: (?<quota>[a-z0-9][a-z0-9.-]*)(?:, requested: (?<resource>[^\s=]+)=(?<requested>\w+)\S* used: [^\s=]+=(?<used>\w+)\S* limited: [^\s=]+=(?<hard>\w+))?'
  title: '{subject|A workload} cannot create pods: they would exceed ResourceQuota {quota} in {resource|one of its limits}'
  detail: Each needs {requested|more than is left}, with {used|too much} of {hard|the limit} in use.
  facts: {quota: '{quota}', resource: '{resource}', requested: '{requested}', used: '{used}', hard: '{hard}'}
  remedy: Raise the namespace's ResourceQuota, or lower what the pods request.
  confirm: Compare what is used with the limits in `oc describe quota {quota} -n {namespace}`.
  source: kubernetes/apiserver pkg/admission/plugin/resourcequota/controller.go
  fires:
  - 'Error creating: pods "web-5d8f7c-" is forbidden: exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8'
  quiet: 'Created pod: quota-manager-5d8f7c-x2k4q'

- id: pods-lack-quota-fields
  rule: deployment-pods-refused
  match: 'pods "[^"]*" is forbidden: failed quota: (?<quota>[a-z0-9][a-z0-9.-]*): must specify'
  title: '{subject|A workload} cannot create pods: ResourceQuota {quota} demands requests or limits that they do not set'
  remedy: >-
    Set the requests and limits that the message names on every container, or give the namespace a LimitRange with
    defaults.
  source: kubernetes/apiserver pkg/admission/plugin/resourcequota/controller.go
  fires: 'Error creating: pods "web-5d8f7c-" is forbidden: failed quota: compute: must specify limits.cpu for: web'
  quiet: 'Error creating: pods "web-5d8f7c-" is forbidden: exceeded quota: compute, requested: pods=1'

- id: pods-fit-no-scc
  rule: deployment-pods-refused
  match: 'unable to validate against any security context constraint(?:.{1,1500}?(?<field>(?<![\w.\]])\.?(?:spec|containers|initContainers|capabilities)[\w.\[\]]*+): (?:Invalid value|Forbidden))?'
  title: '{subject|A workload} cannot create pods: no security context constraint (SCC) allows {field|them}'
  facts: {field: '{field}'}
  remedy: >-
    Let the pod's service account use a security context constraint that fits the pod, and restore any default
    constraint that was edited.
  confirm: >-
    In the message, skip the providers that are "not usable by user or serviceaccount": the others name the field that
    they refuse.
  source: openshift/apiserver-library-go pkg/securitycontextconstraints/sccadmission/admission.go
  fires:
  - 'Error creating: pods "web-5d8f7c-" is forbidden: unable to validate against any security context constraint: [spec.containers[0].securityContext.securityContext.runAsUser: Invalid value: 0: must be in the ranges: [1000650000, 1000659999]]'
  - 'Error creating: pods "web-5d8f7c-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount]'
  quiet: 'securitycontextconstraints.security.openshift.io/anyuid configured'

- id: pods-violate-pod-security
  rule: deployment-pods-refused
  match: 'is forbidden: violates PodSecurity "(?<level>[^"]+)"(?:: (?<violation>[^(,]{1,80}?)(?= \(|,|$))?'
  title: '{subject|A workload} cannot create pods: they violate the Pod Security level {level} of the namespace by {violation|their settings}'
  remedy: >-
    Set the fields that the message names or, if the pods need the rights, lower the namespace's label
    pod-security.kubernetes.io/enforce.
  facts: {field: '{violation}'}
  source: kubernetes/pod-security-admission admission/admission.go
  fires:
  - 'Error creating: pods "web-5d8f7c-" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false'
  quiet: 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

- id: pods-lack-service-account
  rule: deployment-pods-refused
  match: 'error looking up service account \S+ serviceaccount "(?<account>[^"]+)" not found'
  title: '{subject|A workload} cannot create pods: its ServiceAccount {account} does not exist'
  remedy: Create the ServiceAccount, or correct its name in the pod template.
  facts: {serviceAccount: '{account}'}
  source: kubernetes/kubernetes plugin/pkg/admission/serviceaccount/admission.go
  fires:
  - 'Error creating: pods "web-5d8f7c-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
  quiet: 'serviceaccount/web created'

- id: pods-outside-limit-range
  rule: deployment-pods-refused
  match: '(?<bound>maximum|minimum) (?<resource>\S+) usage per (?<scope>Container|Pod) is (?<allowed>\w+)'
  also: 'is forbidden'
  title: '{subject|A workload} cannot create pods: a LimitRange sets a {bound} of {allowed} of {resource} for each {scope}'
  remedy: Bring the requests and limits within the namespace's LimitRange, or widen that.
  source: kubernetes/kubernetes plugin/pkg/admission/limitranger/admission.go
  fires:
  - 'Error creating: pods "web-5d8f7c-x2k4q" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
  quiet: 'limitrange/defaults created'

- id: object-over-quota
  match: '(?<kind>(?<![\w.])(?!pods )[a-z.]++) "(?<object>[^"]+)" is forbidden: exceeded quota: (?<quota>[a-z0-9][a-z0-9.-]*), requested: (?<resource>[^\s=]+)='
  title: ResourceQuota {quota} has too little of {resource} left to let in {kind}/{object}
  remedy: Raise the ResourceQuota or free some of it, then apply the object again.
  facts: {quota: '{quota}', resource: '{resource}'}
  source: kubernetes/apiserver pkg/admission/plugin/resourcequota/controller.go
  fires:
  - 'Error from server (Forbidden): services "web" is forbidden: exceeded quota: objects, requested: services=1, used: services=5, limited: services=5'
  - 'persistentvolumeclaims "data-db-0" is forbidden: exceeded quota: disk, requested: requests.storage=5Gi, used: requests.storage=8Gi, limited: requests.storage=10Gi'
  quiet: 'pods "web-5d8f7c-" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=5, limited: pods=5'

- id: pods-denied-by-webhook
  rule: deployment-pods-refused
  match: 'admission webhook "(?<webhook>[^"]+)" denied the request'
  also: 'FailedCreate|Error creating'
  title: '{subject|A workload} cannot create pods: admission webhook {webhook} denies them'
  remedy: Change the pods as the webhook's answer asks, or have its owner exempt this namespace.
  source: kubernetes/apiserver pkg/admission/plugin/webhook/errors/statuserror.go
  fires: 'Error creating: admission webhook "policy.example.com" denied the request: the label team is required'
  quiet: 'Error creating: Internal error occurred: failed calling webhook "policy.example.com": EOF'

- id: webhook-failing
  match: 'failed calling (?:admission )?webhook "(?<webhook>[^"]+)"'
  unless: 'failing open'
  rank: fault
  title: Admission webhook {webhook} cannot be called
  detail: The API server refuses every write that this webhook is set to check.
  remedy: >-
    Repair the webhook's backend, or have its owner narrow it so that it leaves the openshift-* namespaces alone.
  confirm: Ask which product installed the webhook, and whether it was removed or moved.
  facts: {webhook: '{webhook}'}
  source: kubernetes/apiserver pkg/admission/plugin/webhook/errors.go
  fires:
  - 'Internal error occurred: failed calling webhook "policy.example.com": failed to call webhook: Post "https://policy.guard.svc:443/check?timeout=10s": no endpoints available for service "policy"'
  - 'Internal error occurred: failed calling admission webhook "policy.example.com": Post https://policy.guard.svc:443/check: EOF'
  quiet:
  - 'Failed calling webhook, failing open policy.example.com: failed calling webhook "policy.example.com": EOF'
