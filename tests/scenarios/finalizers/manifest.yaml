{apiVersion: v1, kind: Namespace, metadata: {name: finalized}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: retired}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: finalized}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: db, image: "lab.invalid/busybox:1"}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: old, namespace: finalized}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: kept, namespace: finalized}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: bucket, namespace: retired, finalizers: [example.com/bucket]}
