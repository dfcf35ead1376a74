{apiVersion: v1, kind: Namespace, metadata: {name: pinned-disks}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: cache, namespace: pinned-disks}
spec: {storageClassName: on-demand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: spool, namespace: pinned-disks}
spec: {storageClassName: on-demand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: pinned-disks}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeName: node-a
      volumes: [{name: data, persistentVolumeClaim: {claimName: cache}}]
      containers:
        - name: cache
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: spool, namespace: pinned-disks}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: spool}}
  template:
    metadata: {labels: {app: spool}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {kubernetes.io/hostname: node-a}
      volumes: [{name: data, persistentVolumeClaim: {claimName: spool}}]
      containers:
        - name: spool
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
