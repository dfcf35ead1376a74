{apiVersion: v1, kind: Namespace, metadata: {name: environment}}
---
{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: environment}, stringData: {user: shop}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: environment}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: api
          image: lab.invalid/busybox:1
          envFrom: [{secretRef: {name: tokens}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: environment}
spec:
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: migrate
          image: lab.invalid/busybox:1
          env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: tokens, key: api}}}]
      containers:
        - name: worker
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports, namespace: environment}
spec:
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: reports
          image: lab.invalid/busybox:1
          env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]
