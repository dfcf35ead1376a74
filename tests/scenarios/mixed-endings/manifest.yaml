{apiVersion: v1, kind: Namespace, metadata: {name: mixed}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: mixed}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: state, emptyDir: {}}]
      containers:
        - name: ledger
          image: lab.invalid/busybox:1
          command: [sh, -c, "rm /state/lock && exit 1; touch /state/lock; sleep 60; exec httpd -f -p 8080"]
          ports: [{name: http, containerPort: 8080}]
          volumeMounts: [{name: state, mountPath: /state}]
          livenessProbe: {tcpSocket: {port: http}, periodSeconds: 4}
          readinessProbe: {tcpSocket: {port: http}, periodSeconds: 4}
