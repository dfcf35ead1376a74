{apiVersion: v1, kind: Namespace, metadata: {name: backups}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: nfs-client}
provisioner: example.com/nfs
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: pool}
provisioner: pool.lab.invalid
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: daily, namespace: backups}
spec: {storageClassName: nfs-client, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: weekly, namespace: backups}
spec: {storageClassName: pool, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: staging, namespace: backups}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: daily, namespace: backups}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: daily}}
  template:
    metadata: {labels: {app: daily}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: daily}}]
      containers:
        - name: daily
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: weekly, namespace: backups}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: weekly}}
  template:
    metadata: {labels: {app: weekly}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: weekly}}]
      containers:
        - name: weekly
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
