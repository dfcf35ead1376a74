{apiVersion: v1, kind: Namespace, metadata: {name: reports}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: export, namespace: reports}
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers: [{name: wait-for-db, image: "lab.invalid/busybox:1"}]
      containers: [{name: export, image: "lab.invalid/busybox:1"}]
