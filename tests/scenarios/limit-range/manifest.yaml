{apiVersion: v1, kind: Namespace, metadata: {name: tiny}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: floor, namespace: tiny}
spec: {limits: [{type: Container, min: {memory: 128Mi}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: solver, namespace: tiny, labels: {step: later}}
spec:
  selector: {matchLabels: {app: solver}}
  template:
    metadata: {labels: {app: solver}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: solver
          image: lab.invalid/busybox:1
          resources: {requests: {memory: 64Mi}}
