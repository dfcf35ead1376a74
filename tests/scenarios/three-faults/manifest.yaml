{apiVersion: v1, kind: Namespace, metadata: {name: several}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: several}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: lab.invalid/absent:1
          imagePullPolicy: Never
        - name: sync
          image: lab.invalid/busybox:1
          envFrom: [{secretRef: {name: sync}}]
        - name: metrics
          image: lab.invalid/busybox:1
          command: [sh, -c, exit 3]
        - name: waiting
          image: lab.invalid/busybox:1
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 30}
