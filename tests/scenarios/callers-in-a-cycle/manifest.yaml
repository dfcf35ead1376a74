{apiVersion: v1, kind: Namespace, metadata: {name: mutual}}
---
apiVersion: v1
kind: Service
metadata: {name: orders, namespace: mutual}
spec: {selector: {app: orders}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: stock, namespace: mutual}
spec: {selector: {app: stock}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: mutual}
spec:
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: orders
          image: lab.invalid/busybox:1
          env: [{name: STOCK_URL, value: "http://stock"}]
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock, namespace: mutual}
spec:
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: stock
          image: lab.invalid/busybox:1
          env: [{name: ORDERS_URL, value: "http://orders"}]
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}}
