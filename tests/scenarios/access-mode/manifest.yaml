{apiVersion: v1, kind: Namespace, metadata: {name: catalog}}
---
apiVersion: v1
kind: Node
metadata:
  name: catalog-1
  labels: {lab.invalid/stand-in: catalog}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: mongo-data, namespace: catalog}
spec: {storageClassName: block, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mongo, namespace: catalog}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: mongo}}
  template:
    metadata: {labels: {app: mongo}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: catalog}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: mongo-data}}]
      containers:
        - name: mongo
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
