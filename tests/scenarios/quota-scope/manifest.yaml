{apiVersion: v1, kind: Namespace, metadata: {name: unscoped}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: scoped}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: reserved}, value: 0}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: reserved, namespace: scoped}
spec:
  hard: {pods: "5"}
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [reserved]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent, namespace: unscoped}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 1
      priorityClassName: reserved
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent, namespace: scoped}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 1
      priorityClassName: reserved
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
