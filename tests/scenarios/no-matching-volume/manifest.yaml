{apiVersion: v1, kind: Namespace, metadata: {name: records}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: by-hand}
provisioner: kubernetes.io/no-provisioner
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: records-small, labels: {lab.invalid/namespace: records}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: by-hand
  hostPath: {path: /var/lib/records-small}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: records-large, labels: {lab.invalid/namespace: records}}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: by-hand
  hostPath: {path: /var/lib/records-large}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: first, namespace: records}
spec: {storageClassName: by-hand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: second, namespace: records, labels: {step: later}}
spec: {storageClassName: by-hand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: clerk, namespace: records, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: clerk}}
  template:
    metadata: {labels: {app: clerk}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: second}}]
      containers:
        - name: clerk
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
