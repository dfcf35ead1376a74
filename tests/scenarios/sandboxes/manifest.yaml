{apiVersion: v1, kind: Namespace, metadata: {name: sandboxes}}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: cramped}, handler: cramped}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: gvisor}, handler: runsc}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crowd, namespace: sandboxes}
spec:
  replicas: 2
  selector: {matchLabels: {app: crowd}}
  template:
    metadata: {labels: {app: crowd}}
    spec:
      terminationGracePeriodSeconds: 1
      runtimeClassName: cramped
      containers:
        - name: crowd
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: isolated, namespace: sandboxes}
spec:
  selector: {matchLabels: {app: isolated}}
  template:
    metadata: {labels: {app: isolated}}
    spec:
      terminationGracePeriodSeconds: 1
      runtimeClassName: gvisor
      containers:
        - name: isolated
          image: lab.invalid/busybox:1
