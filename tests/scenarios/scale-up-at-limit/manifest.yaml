{apiVersion: v1, kind: Namespace, metadata: {name: batch}}
---
apiVersion: v1
kind: Node
metadata:
  name: batch-1
  labels: {lab.invalid/stand-in: batch}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: encoder, namespace: batch}
spec:
  replicas: 2
  selector: {matchLabels: {app: encoder}}
  template:
    metadata: {labels: {app: encoder}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: batch}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: encoder
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 1500m, memory: 3Gi}}
