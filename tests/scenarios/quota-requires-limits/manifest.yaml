{apiVersion: v1, kind: Namespace, metadata: {name: store}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: defaults, namespace: store}
spec: {hard: {limits.memory: 1Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: pool, namespace: store, labels: {step: later}}
spec:
  selector: {matchLabels: {app: pool}}
  template:
    metadata: {labels: {app: pool}}
    spec:
      terminationGracePeriodSeconds: 2
      initContainers: [{name: validate, image: "lab.invalid/busybox:1", command: ["true"]}]
      containers:
        - name: pool
          image: lab.invalid/busybox:1
          resources: {limits: {memory: 50Mi}}
