{apiVersion: v1, kind: Namespace, metadata: {name: kafka}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: zookeeper, namespace: kafka}
spec:
  selector: {matchLabels: {app: zookeeper}}
  template:
    metadata: {labels: {app: zookeeper}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: zookeeper
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
