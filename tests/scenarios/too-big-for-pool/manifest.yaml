{apiVersion: v1, kind: Namespace, metadata: {name: pool}}
---
apiVersion: v1
kind: Node
metadata:
  name: pool-1
  labels: {lab.invalid/stand-in: pool, kubernetes.io/hostname: pool-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: pool}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {lab.invalid/stand-in: pool}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: solver, namespace: pool, labels: {step: later}}
spec:
  selector: {matchLabels: {app: solver}}
  template:
    metadata: {labels: {app: solver}}
    spec:
      nodeSelector: {lab.invalid/stand-in: pool}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 1800m}}}]
