{apiVersion: v1, kind: Namespace, metadata: {name: mounts}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ranker, namespace: mounts}
spec:
  selector: {matchLabels: {app: ranker}}
  template:
    metadata: {labels: {app: ranker}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: models, hostPath: {path: /var/lib/models-directory, type: Directory}}]
      containers:
        - name: ranker
          image: lab.invalid/busybox:1
          volumeMounts: [{name: models, mountPath: /models}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainer, namespace: mounts}
spec:
  selector: {matchLabels: {app: trainer}}
  template:
    metadata: {labels: {app: trainer}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: models, hostPath: {path: /var/lib/models-directoryorcreate, type: DirectoryOrCreate}}]
      containers:
        - name: trainer
          image: lab.invalid/busybox:1
          volumeMounts: [{name: models, mountPath: /models}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: mounts-logs, labels: {lab.invalid/namespace: mounts}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: node-logs
  hostPath: {path: /var/lib/no-logs, type: Directory}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: logs, namespace: mounts}
spec: {storageClassName: node-logs, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shipper, namespace: mounts}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: shipper}}
  template:
    metadata: {labels: {app: shipper}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: logs}}]
      containers:
        - name: shipper
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
