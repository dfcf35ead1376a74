{apiVersion: v1, kind: Namespace, metadata: {name: openshift}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: openshift}
spec:
  managedBy: lab.invalid/nobody
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
