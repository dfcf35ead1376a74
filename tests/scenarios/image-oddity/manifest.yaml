{apiVersion: v1, kind: Namespace, metadata: {name: oddity}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: odd, namespace: oddity, labels: {step: later}}
spec:
  selector: {matchLabels: {app: odd}}
  template:
    metadata: {labels: {app: odd}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: odd
          image: 127.0.0.1:5003/odd:1
