{apiVersion: v1, kind: Namespace, metadata: {name: gallery}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: upload, namespace: gallery}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: thumbnails, namespace: gallery}
spec: {storageClassName: gallery-ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: gallery}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: uploads}}]
      containers:
        - name: web
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: resizer, namespace: gallery}
spec:
  selector: {matchLabels: {app: resizer}}
  template:
    metadata: {labels: {app: resizer}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: in, persistentVolumeClaim: {claimName: uploads}}
        - {name: out, persistentVolumeClaim: {claimName: thumbnails}}
      containers:
        - {name: resizer, image: "lab.invalid/busybox:1"}
