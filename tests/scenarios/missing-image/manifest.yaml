{apiVersion: v1, kind: Namespace, metadata: {name: storefront}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: storefront}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: web
          image: lab.invalid/busybox:1
          imagePullPolicy: Never
