{apiVersion: v1, kind: Namespace, metadata: {name: queue}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: broker-disk}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: gp2
  hostPath: {path: /var/lib/broker-disk}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: broker, namespace: queue}
spec:
  selector: {matchLabels: {app: broker}}
  template:
    metadata: {labels: {app: broker}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: broker
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: gp2, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
