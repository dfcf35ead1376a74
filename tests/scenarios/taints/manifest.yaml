{apiVersion: v1, kind: Namespace, metadata: {name: tainted}}
---
apiVersion: v1
kind: Node
metadata:
  name: tainted-cpu
  labels: {lab.invalid/stand-in: tainted, kubernetes.io/hostname: tainted-cpu}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: tainted-gpu
  labels: {lab.invalid/stand-in: tainted, kubernetes.io/hostname: tainted-gpu}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}, {key: dedicated, value: ml, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10", example.com/gpu: "4"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: tainted-disk
  labels: {lab.invalid/stand-in: pressed, kubernetes.io/hostname: tainted-disk}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainer, namespace: tainted}
spec:
  selector: {matchLabels: {app: trainer}}
  template:
    metadata: {labels: {app: trainer}}
    spec:
      nodeSelector: {lab.invalid/stand-in: tainted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}, {key: dedicated, value: ml}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {limits: {example.com/gpu: 1}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: notebook, namespace: tainted}
spec:
  selector: {matchLabels: {app: notebook}}
  template:
    metadata: {labels: {app: notebook}}
    spec:
      nodeSelector: {lab.invalid/stand-in: tainted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}, {key: dedicated, value: web}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {limits: {example.com/gpu: 1}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: logs, namespace: tainted, labels: {step: later}}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      nodeSelector: {lab.invalid/stand-in: pressed}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
