{apiVersion: v1, kind: Namespace, metadata: {name: invoices}}
---
apiVersion: v1
kind: Node
metadata:
  name: invoices-1
  labels: {lab.invalid/stand-in: invoices}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: named, namespace: invoices}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: invoices, labels: {step: later}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: invoices, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: invoices}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      containers:
        - name: db
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
