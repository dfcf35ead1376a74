{apiVersion: v1, kind: Namespace, metadata: {name: rolling}}
---
apiVersion: v1
kind: Node
metadata:
  name: rolling-1
  labels: {lab.invalid/stand-in: rolling, kubernetes.io/hostname: rolling-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: rolling-2
  labels: {lab.invalid/stand-in: rolling, kubernetes.io/hostname: rolling-2}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stuck, namespace: rolling}
spec:
  replicas: 2
  selector: {matchLabels: {app: stuck}}
  template:
    metadata: {labels: {app: stuck}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rolling}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: stuck}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: next, namespace: rolling}
spec:
  replicas: 2
  selector: {matchLabels: {app: next}}
  template:
    metadata: {labels: {app: next}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rolling}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", ports: [{containerPort: 80, hostPort: 9000}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: in-place, namespace: rolling}
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  selector: {matchLabels: {app: in-place}}
  template:
    metadata: {labels: {app: in-place}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rolling}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: in-place}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-revision, namespace: rolling}
spec:
  replicas: 2
  selector: {matchLabels: {app: by-revision}}
  template:
    metadata: {labels: {app: by-revision}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rolling}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: by-revision}},
               matchLabelKeys: [pod-template-hash]}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
