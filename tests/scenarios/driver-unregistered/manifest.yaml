{apiVersion: v1, kind: Namespace, metadata: {name: buckets}}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: s3.csi.example}
spec: {attachRequired: false}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: buckets-assets, labels: {lab.invalid/namespace: buckets}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: bucket
  csi: {driver: s3.csi.example, volumeHandle: assets}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: assets, namespace: buckets}
spec: {storageClassName: bucket, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: buckets}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: assets}}]
      containers:
        - name: web
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
