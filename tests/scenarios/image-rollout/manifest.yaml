{apiVersion: v1, kind: Namespace, metadata: {name: release}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: release}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: api
          image: lab.invalid/busybox:1
