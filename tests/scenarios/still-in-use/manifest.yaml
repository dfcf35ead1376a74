{apiVersion: v1, kind: Namespace, metadata: {name: lingering}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: torn-down}}
---
apiVersion: v1
kind: Node
metadata:
  name: lingering-1
  labels: {lab.invalid/stand-in: lingering}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: notes, namespace: lingering}
spec: {storageClassName: standard, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: notebook, namespace: lingering, labels: {step: later}}
spec:
  terminationGracePeriodSeconds: 2
  nodeSelector: {lab.invalid/stand-in: lingering}
  tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: notes}}]
  containers:
    - name: notebook
      image: lab.invalid/busybox:1
      volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: v1
kind: Pod
metadata: {name: reader, namespace: torn-down, labels: {lab.invalid/unkillable: "true", step: later}}
spec:
  terminationGracePeriodSeconds: 2
  nodeSelector: {lab.invalid/stand-in: lingering}
  tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
  containers:
    - {name: reader, image: "lab.invalid/busybox:1"}
