{apiVersion: v1, kind: Namespace, metadata: {name: classes}}
---
apiVersion: v1
kind: Node
metadata:
  name: classes-1
  labels: {lab.invalid/stand-in: classes, kubernetes.io/hostname: classes-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: ordinary}, value: 0}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: runc}, handler: runc}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: right, namespace: classes}
spec:
  selector: {matchLabels: {app: right}}
  template:
    metadata: {labels: {app: right}}
    spec:
      nodeSelector: {lab.invalid/stand-in: classes}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      priorityClassName: ordinary
      runtimeClassName: runc
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: urgent, namespace: classes}
spec:
  selector: {matchLabels: {app: urgent}}
  template:
    metadata: {labels: {app: urgent}}
    spec:
      nodeSelector: {lab.invalid/stand-in: classes}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      priorityClassName: business-critical
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sandboxed, namespace: classes}
spec:
  selector: {matchLabels: {app: sandboxed}}
  template:
    metadata: {labels: {app: sandboxed}}
    spec:
      nodeSelector: {lab.invalid/stand-in: classes}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      runtimeClassName: gvisor
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
