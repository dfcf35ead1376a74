{apiVersion: v1, kind: Namespace, metadata: {name: full}}
---
apiVersion: v1
kind: Node
metadata:
  name: full-1
  labels: {lab.invalid/stand-in: full, kubernetes.io/hostname: full-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: full-2
  labels: {lab.invalid/stand-in: full, kubernetes.io/hostname: full-2}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: full-3
  labels: {lab.invalid/stand-in: full, kubernetes.io/hostname: full-3, small: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: 100m, memory: 4Gi, pods: "1"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: full-master
  labels: {lab.invalid/stand-in: full, kubernetes.io/hostname: full-master}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
status: {allocatable: {cpu: "8", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: resident, namespace: full}
spec:
  replicas: 2
  selector: {matchLabels: {app: resident}}
  template:
    metadata: {labels: {app: resident}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 1500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: full}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full, small: "true"}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: newcomer, namespace: full, labels: {step: later}}
spec:
  selector: {matchLabels: {app: newcomer}}
  template:
    metadata: {labels: {app: newcomer}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 800m, memory: 1Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: modest, namespace: full, labels: {step: later}}
spec:
  selector: {matchLabels: {app: modest}}
  template:
    metadata: {labels: {app: modest}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 1Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: full, labels: {step: later}}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: full, labels: {step: later}}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {lab.invalid/stand-in: full, kubernetes.io/hostname: full-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 600m}}}]
