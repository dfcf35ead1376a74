{apiVersion: v1, kind: Namespace, metadata: {name: hooks}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: hooks}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: cache
          image: lab.invalid/busybox:1
          lifecycle: {postStart: {exec: {command: [sh, -c, "echo hunter2; false"]}}}
