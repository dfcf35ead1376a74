{apiVersion: v1, kind: Namespace, metadata: {name: render}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: render}
spec: {hard: {requests.memory: 100Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: renderer, namespace: render, labels: {step: later}}
spec:
  replicas: 4
  selector: {matchLabels: {app: renderer}}
  template:
    metadata: {labels: {app: renderer}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: renderer
          image: lab.invalid/busybox:1
          resources: {requests: {memory: 40Mi}}
