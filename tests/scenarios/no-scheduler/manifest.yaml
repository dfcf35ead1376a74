{apiVersion: v1, kind: Namespace, metadata: {name: unseen}}
---
apiVersion: v1
kind: Node
metadata:
  name: unseen-1
  labels: {lab.invalid/stand-in: unseen, kubernetes.io/hostname: unseen-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ordinary, namespace: unseen}
spec:
  selector: {matchLabels: {app: ordinary}}
  template:
    metadata: {labels: {app: ordinary}}
    spec:
      nodeSelector: {lab.invalid/stand-in: unseen}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gang, namespace: unseen}
spec:
  selector: {matchLabels: {app: gang}}
  template:
    metadata: {labels: {app: gang}}
    spec:
      nodeSelector: {lab.invalid/stand-in: unseen}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      schedulerName: volcano
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: workers, namespace: unseen}
spec:
  selector: {matchLabels: {app: workers}}
  template:
    metadata: {labels: {app: workers}}
    spec:
      nodeSelector: {lab.invalid/stand-in: unseen}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      schedulerName: volcano
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gated, namespace: unseen}
spec:
  selector: {matchLabels: {app: gated}}
  template:
    metadata: {labels: {app: gated}}
    spec:
      nodeSelector: {lab.invalid/stand-in: unseen}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      schedulingGates: [{name: example.com/approval}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
