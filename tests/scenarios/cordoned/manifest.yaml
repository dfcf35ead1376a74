{apiVersion: v1, kind: Namespace, metadata: {name: drained}}
---
apiVersion: v1
kind: Node
metadata:
  name: drained-1
  labels: {lab.invalid/stand-in: drained, kubernetes.io/hostname: drained-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: drained-2
  labels: {lab.invalid/stand-in: drained, kubernetes.io/hostname: drained-2}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}], unschedulable: true}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: drained}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {lab.invalid/stand-in: drained}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 1500m}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: drained}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {lab.invalid/stand-in: drained}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
