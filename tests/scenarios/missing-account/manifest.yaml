{apiVersion: v1, kind: Namespace, metadata: {name: accounts}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: reader, namespace: accounts}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reader, namespace: accounts}
spec:
  selector: {matchLabels: {app: reader}}
  template:
    metadata: {labels: {app: reader}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: reader
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: accounts}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: writer
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: accounts}
spec:
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      terminationGracePeriodSeconds: 1
      serviceAccountName: writer
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
