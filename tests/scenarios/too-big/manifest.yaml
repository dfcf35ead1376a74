{apiVersion: v1, kind: Namespace, metadata: {name: analytics}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainer, namespace: analytics}
spec:
  selector: {matchLabels: {app: trainer}}
  template:
    metadata: {labels: {app: trainer}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: trainer
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 10m, memory: 512Ti}}
