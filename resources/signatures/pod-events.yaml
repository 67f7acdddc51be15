# What the kubelet's events say where the pod itself is not at hand. On a pod, the rules know more.
signatures:
- id: image-pull-backing-off
  rule: pod-image-pull-failed
  match: ['Failed: Error: (?:ErrImagePull|ImagePullBackOff)$', 'BackOff: Back-off pulling image']
  recovery: 'Successfully pulled image'
  rank: symptom
  subject: Pod
  title: '{subject} cannot pull its image'
  remedy: Make the image available to the node. The pod retries by itself.
  confirm: The event "Failed to pull image" in `oc describe pod` has the reason.
  source: kubernetes/kubernetes pkg/kubelet/images/image_manager.go
  fires: ['Failed: Error: ErrImagePull', 'BackOff: Back-off pulling image "images.example.com/shop/web:2"']
  quiet: 'Pulling: Pulling image "images.example.com/shop/web:2"'

- id: probe-restarts-container
  rule: pod-crash-loop
  match: 'Killing: Container \S+ failed (?:liveness|startup) probe'
  also: 'will be restarted'
  rank: symptom
  subject: Pod
  title: A container of {subject} fails its liveness or startup probe, and is restarted for it
  remedy: Mend what keeps the container from answering, or correct the probe's port, path or timing.
  confirm: Compare the probe in `oc describe pod` with the end of `oc logs POD --previous`.
  source: kubernetes/kubernetes pkg/kubelet/kuberuntime/kuberuntime_manager.go
  fires: 'Killing: Container web failed liveness probe, will be restarted'
  quiet: 'Killing: Stopping container web'

- id: liveness-probe-failed
  rule: pod-crash-loop
  match: 'Unhealthy: Liveness probe failed'
  rank: symptom
  severity: info
  subject: Pod
  title: A container of {subject} has failed its liveness probe, which restarts it only after several failures in a row
  remedy: Mend what keeps the container from answering, or correct the probe's port, path or timing.
  confirm: Look for a restart count that rises in `oc get pods`.
  source: kubernetes/kubernetes pkg/kubelet/prober/prober.go
  fires: 'Unhealthy: Liveness probe failed: HTTP probe failed with statuscode: 500'
  quiet: 'Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 500'
