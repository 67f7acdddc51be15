# Why the API server refuses a workload's pods, and webhooks that cannot be called.
signatures:
- id: pods-over-quota
  rule: deployment-pods-refused
  match: 'pods "[^"]*" is forbidden: exceeded quota: (?<quota>[a-z0-9][a-z0-9.-]*)'
  title: '{subject|A workload} cannot create pods: they would exceed ResourceQuota {quota}'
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
  match: 'unable to validate against any security context constraint'
  title: '{subject|A workload} cannot create pods: no security context constraint (SCC) allows them'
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
  match: 'is forbidden: violates PodSecurity "(?<level>[^"]+)"'
  title: '{subject|A workload} cannot create pods: they violate the Pod Security level {level} of the namespace'
  remedy: >-
    Let the pod's service account use a security context constraint that fits the pod, and restore any default
    constraint that was edited.
  source: kubernetes/pod-security-admission admission/admission.go
  fires:
  - 'Error creating: pods "web-5d8f7c-" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false'
  quiet: 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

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
