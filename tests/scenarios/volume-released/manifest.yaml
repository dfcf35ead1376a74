{apiVersion: v1, kind: Namespace, metadata: {name: reinstalled}}
---
apiVersion: v1
kind: Node
metadata:
  name: reinstalled-1
  labels: {lab.invalid/stand-in: reinstalled}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: reinstalled-data, labels: {lab.invalid/namespace: reinstalled}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: kept
  hostPath: {path: /var/lib/reinstalled-data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: reinstalled, labels: {step: later}}
spec: {storageClassName: kept, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: reinstalled, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: reinstalled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      containers:
        - name: db
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
