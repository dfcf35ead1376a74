{apiVersion: v1, kind: Namespace, metadata: {name: ledger}}
---
apiVersion: v1
kind: Node
metadata:
  name: ledger-1
  labels: {lab.invalid/stand-in: ledger}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: ledger}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: ledger}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: db
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
