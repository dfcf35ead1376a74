{apiVersion: v1, kind: Namespace, metadata: {name: raised}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: raised}
spec: {hard: {pods: "5"}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: report, namespace: raised}
spec:
  managedBy: lab.invalid/nobody
  template:
    spec:
      restartPolicy: Never
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
