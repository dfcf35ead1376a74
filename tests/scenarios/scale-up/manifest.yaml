{apiVersion: v1, kind: Namespace, metadata: {name: deploys}}
---
apiVersion: v1
kind: Node
metadata:
  name: autopilot-1
  labels: {lab.invalid/stand-in: autopilot}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: auth, namespace: deploys}
spec:
  selector: {matchLabels: {app: auth}}
  template:
    metadata: {labels: {app: auth}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: autopilot}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: auth
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 1500m, memory: 3Gi}}
