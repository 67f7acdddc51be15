# Objects that the real `oc` describes. Each field here must be read back, unless DescribeTest.cpp lists it as not printed.
- apiVersion: v1
  kind: Namespace
  metadata: {name: orchard, labels: {team: fruit}}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {node-role.kubernetes.io/worker: "", topology.kubernetes.io/zone: north}
    annotations: {example.com/note: "failed to drain: Name: x"}
  spec:
    unschedulable: true
    podCIDR: 10.128.0.0/24
    providerID: "cloud:///north/i-1"
    taints:
    - {key: dedicated, value: press, effect: NoSchedule}
    - {key: example.com/maintenance, effect: NoExecute}
  status:
    capacity: {cpu: "4", memory: 16Gi, pods: "250", example.com/gpu: "2"}
    allocatable: {cpu: 3500m, memory: 15Gi, pods: "250", example.com/gpu: "2"}
    addresses: [{type: InternalIP, address: 192.0.2.7}, {type: Hostname, address: node-a}]
    nodeInfo: {kubeletVersion: v1.31.4, osImage: Example OS 9 (Plum), architecture: amd64, containerRuntimeVersion: "cri-o://1.31.2"}
    conditions:
    - {type: DiskPressure, status: "False", reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure, lastHeartbeatTime: "2024-03-01T10:00:00Z", lastTransitionTime: "2024-01-01T00:00:00Z"}
    - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastHeartbeatTime: "2024-03-01T10:00:00Z", lastTransitionTime: "2024-03-01T10:01:00Z"}
- apiVersion: v1
  kind: Node
  metadata: {name: node-b, labels: {node-role.kubernetes.io/worker: ""}}
  status:
    capacity: {cpu: "4", memory: 16Gi, pods: "250"}
    allocatable: {cpu: "4", memory: 16Gi, pods: "250"}
    conditions:
    - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: "2024-03-01T12:00:00Z", lastTransitionTime: "2024-01-01T00:00:00Z"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: press-0
    namespace: orchard
    labels: {app: press, tier: back}
    annotations: {example.com/settings: "speed: high\nStatus: odd"}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: press, uid: 0b1e0b1e-0000-4000-8000-000000000001, controller: true}]
  spec:
    nodeName: node-b
    serviceAccountName: presser
    nodeSelector: {kubernetes.io/os: linux}
    tolerations:
    - {key: dedicated, operator: Equal, value: press, effect: NoSchedule}
    - {key: example.com/maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
    - {operator: Exists}
    topologySpreadConstraints:
    - {maxSkew: 2, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: press}}}
    initContainers:
    - {name: wash, image: "registry.example.com/wash:1", command: [/bin/wash, "Image: none"]}
    containers:
    - name: press
      image: "registry.example.com/press:2"
      args: [--fast, --level=3]
      ports: [{containerPort: 8080, protocol: TCP}, {containerPort: 53, hostPort: 5353, protocol: UDP}]
      resources: {limits: {cpu: "1", memory: 128Mi}, requests: {cpu: 250m, memory: 64Mi}}
      livenessProbe: {httpGet: {scheme: HTTPS, port: 8443, path: "/health?deep=1"}, initialDelaySeconds: 7, timeoutSeconds: 2, periodSeconds: 11, failureThreshold: 4}
      readinessProbe: {tcpSocket: {port: web}}
      startupProbe: {grpc: {port: 9000, service: press}}
      envFrom: [{configMapRef: {name: common}}, {prefix: DB_, secretRef: {name: database, optional: true}}]
      env:
      - {name: STORE, value: "store:6379"}
      - {name: EMPTY}
      - {name: lower.case, value: "one\ntwo: 2"}
      - {name: PASSWORD, valueFrom: {secretKeyRef: {name: database, key: password}}}
      - {name: MODE, valueFrom: {configMapKeyRef: {name: common, key: mode, optional: true}}}
      - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
      - {name: MOST, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
      volumeMounts: [{name: data, mountPath: /data, subPath: crates}, {name: keys, mountPath: /keys, readOnly: true}]
    - name: belt
      image: "registry.example.com/belt:3"
      livenessProbe: {exec: {command: [cat, /tmp/alive]}}
    volumes:
    - {name: data, persistentVolumeClaim: {claimName: crates}}
    - {name: keys, secret: {secretName: keys, optional: true}}
    - {name: settings, configMap: {name: common}}
    - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
    - {name: host, hostPath: {path: /var/log, type: Directory}}
    - {name: mixed, projected: {sources: [{configMap: {name: common}}, {secret: {name: keys}}]}}
  status:
    phase: Running
    hostIP: 192.0.2.8
    podIP: 10.128.1.5
    startTime: "2024-03-01T09:00:00Z"
    conditions: [{type: Ready, status: "False"}, {type: PodScheduled, status: "True"}]
    initContainerStatuses:
    - {name: wash, image: "registry.example.com/wash:1", ready: true, restartCount: 0, state: {terminated: {reason: Completed, exitCode: 0, startedAt: "2024-03-01T09:00:01Z", finishedAt: "2024-03-01T09:00:02Z"}}}
    containerStatuses:
    - name: press
      image: "registry.example.com/press:2"
      containerID: "cri-o://ab12"
      ready: false
      restartCount: 14
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState:
        terminated: {reason: Error, exitCode: 2, message: "Starting the press\nName: press\nReady: no\n\nError: the belt is missing", startedAt: "2024-03-01T11:58:00Z", finishedAt: "2024-03-01T11:58:03Z"}
    - name: belt
      image: "registry.example.com/belt:3"
      ready: false
      restartCount: 9
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: OOMKilled, exitCode: 137, startedAt: "2024-03-01T11:57:00Z", finishedAt: "2024-03-01T11:57:09Z"}}
- apiVersion: v1
  kind: Pod
  metadata: {name: picker, namespace: orchard, labels: {app: picker}}
  spec:
    nodeName: node-b
    containers: [{name: picker, image: "registry.example.com/picker:9"}]
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False"}, {type: PodScheduled, status: "True"}]
    containerStatuses: [{name: picker, image: "registry.example.com/picker:9", ready: false, restartCount: 0, state: {waiting: {reason: ImagePullBackOff}}}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sorter, namespace: orchard}
  spec:
    replicas: 3
    minReadySeconds: 5
    strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 50%}}
    selector:
      matchLabels: {app: sorter}
      matchExpressions: [{key: tier, operator: In, values: [back, front]}, {key: wet, operator: DoesNotExist}]
    template:
      metadata: {labels: {app: sorter, tier: back}, annotations: {example.com/scrape: "true"}}
      spec:
        serviceAccountName: sorter
        containers:
        - {name: sorter, image: "registry.example.com/sorter:1", readinessProbe: {httpGet: {port: http, path: /}}, resources: {requests: {cpu: "2"}}}
        volumes: [{name: settings, configMap: {name: common}}]
  status:
    replicas: 3
    updatedReplicas: 3
    readyReplicas: 3
    availableReplicas: 3
    conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: washer-5d9, namespace: orchard}
  spec:
    replicas: 2
    selector: {matchLabels: {app: washer}}
    template: {metadata: {labels: {app: washer}}, spec: {containers: [{name: washer, image: washer}]}}
  status: {replicas: 2, readyReplicas: 2}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: store, namespace: orchard}
  spec:
    replicas: 2
    selector: {matchLabels: {app: store}}
    template: {metadata: {labels: {app: store}}, spec: {containers: [{name: store, image: store}]}}
    volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
  status: {replicas: 2, readyReplicas: 2}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: scale, namespace: orchard}
  spec:
    selector: {matchLabels: {app: scale}}
    template: {metadata: {labels: {app: scale}}, spec: {nodeSelector: {kubernetes.io/os: linux}, containers: [{name: scale, image: scale}]}}
  status: {desiredNumberScheduled: 2, currentNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2, numberReady: 2, numberMisscheduled: 0}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: count, namespace: orchard}
  spec:
    parallelism: 2
    completions: 4
    activeDeadlineSeconds: 600
    template: {spec: {restartPolicy: Never, containers: [{name: count, image: count}]}}
  status: {startTime: "2024-03-01T11:59:00Z", active: 2, succeeded: 1, failed: 1}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: prune, namespace: orchard}
  spec:
    schedule: "*/5 * * * *"
    concurrencyPolicy: Forbid
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: prune, image: prune}]}}}}
- apiVersion: v1
  kind: Service
  metadata: {name: press, namespace: orchard}
  spec:
    type: NodePort
    selector: {app: press, tier: back}
    ports: [{name: web, port: 80, targetPort: 8080, protocol: TCP, nodePort: 30080}, {name: names, port: 53, targetPort: names, protocol: UDP}]
- apiVersion: v1
  kind: Endpoints
  metadata: {name: press, namespace: orchard}
  subsets:
  - {addresses: [{ip: 10.128.1.6}, {ip: 10.128.1.7}], notReadyAddresses: [{ip: 10.128.1.5}], ports: [{name: web, port: 8080, protocol: TCP}]}
  - {addresses: [{ip: "fd01::5"}], ports: [{port: 53, protocol: UDP}]}
- apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: press, namespace: orchard, labels: {app: press}}
  spec:
    host: press.apps.example.com
    path: /juice
    tls: {termination: edge, insecureEdgeTerminationPolicy: Redirect}
    port: {targetPort: web}
    to: {kind: Service, name: press, weight: 80}
    alternateBackends: [{kind: Service, name: sorter, weight: 20}]
  status:
    ingress:
    - {host: press.apps.example.com, routerName: default, routerCanonicalHostname: router.apps.example.com, conditions: [{type: Admitted, status: "True", lastTransitionTime: "2024-03-01T09:00:00Z"}]}
    - {host: press.apps.example.com, routerName: inner, routerCanonicalHostname: inner.apps.example.com, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed, message: route older already exposes press.apps.example.com and is older, lastTransitionTime: "2024-03-01T09:00:00Z"}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: crates, namespace: orchard}
  spec: {storageClassName: fast, volumeName: shed, volumeMode: Filesystem, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 8Gi}, accessModes: [ReadWriteOnce, ReadOnlyMany]}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: shed}
  spec:
    storageClassName: fast
    capacity: {storage: 8Gi}
    accessModes: [ReadWriteOnce, ReadOnlyMany]
    persistentVolumeReclaimPolicy: Retain
    claimRef: {namespace: orchard, name: crates}
    csi: {driver: disks.example.com, volumeHandle: disk-7, fsType: xfs}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [north, south]}, {key: wet, operator: DoesNotExist}]
        - matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [node-a]}]
  status: {phase: Bound}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
  provisioner: disks.example.com
  parameters: {type: ssd, encrypted: "true"}
  allowVolumeExpansion: true
  mountOptions: [noatime]
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
  allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [north]}]}]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: sorter, namespace: orchard}
  spec: {minAvailable: 50%, selector: {matchLabels: {app: sorter}}}
  status: {disruptionsAllowed: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: bounds, namespace: orchard}
  spec:
    limits:
    - {type: Container, min: {cpu: 10m}, max: {cpu: "2", memory: 1Gi}, default: {cpu: 500m, memory: 256Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: share, namespace: orchard}
  spec: {hard: {pods: "10", requests.cpu: "4"}, scopes: [NotTerminating]}
  status: {hard: {pods: "10", requests.cpu: "4"}, used: {pods: "2", requests.cpu: 250m}}
