{apiVersion: v1, kind: Namespace, metadata: {name: billing}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: billing}
spec:
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: worker
          image: lab.invalid/busybox:1
          command: [sleep, "20"]
          livenessProbe: {exec: {command: ["true"]}, periodSeconds: 5, timeoutSeconds: 5, failureThreshold: 4}
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5}
