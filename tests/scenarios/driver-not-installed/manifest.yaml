{apiVersion: v1, kind: Namespace, metadata: {name: archive}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: legacy-ebs}
provisioner: kubernetes.io/aws-ebs
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: scans, namespace: archive}
spec: {storageClassName: legacy-ebs, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: index, namespace: archive}
spec: {storageClassName: block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scanner, namespace: archive}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: scanner}}
  template:
    metadata: {labels: {app: scanner}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: scans}}]
      containers:
        - name: scanner
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
