{apiVersion: v1, kind: Namespace, metadata: {name: metadata}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: metadata}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: api
          image: lab.invalid/busybox:1
          startupProbe: {tcpSocket: {port: 6565}, periodSeconds: 5, failureThreshold: 3}
          livenessProbe: {tcpSocket: {port: 6565}, periodSeconds: 5}
