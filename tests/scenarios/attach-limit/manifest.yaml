{apiVersion: v1, kind: Namespace, metadata: {name: dense}}
---
apiVersion: v1
kind: Node
metadata:
  name: dense-1
  labels: {lab.invalid/stand-in: dense}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: dense-1}
spec: {drivers: [{name: disk.lab.invalid, nodeID: dense-1, allocatable: {count: 1}}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: first, namespace: dense}
spec: {storageClassName: block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: second, namespace: dense}
spec: {storageClassName: block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: first, namespace: dense}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: first}}
  template:
    metadata: {labels: {app: first}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: dense}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: first}}]
      containers:
        - name: first
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: second, namespace: dense, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: second}}
  template:
    metadata: {labels: {app: second}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: dense}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: second}}]
      containers:
        - name: second
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
