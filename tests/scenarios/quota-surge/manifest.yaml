{apiVersion: v1, kind: Namespace, metadata: {name: surge}}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-1
  labels: {lab.invalid/stand-in: surge, kubernetes.io/hostname: surge-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: compute, namespace: surge}
spec:
  hard: {requests.cpu: 1450m}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: batch, namespace: surge}
spec:
  hard: {pods: "0"}
  scopes: [Terminating]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: surge, labels: {step: later}}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      nodeSelector: {lab.invalid/stand-in: surge}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      initContainers: [{name: migrate, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: surge, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      nodeSelector: {lab.invalid/stand-in: surge}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: small, namespace: surge, labels: {step: later}}
spec:
  selector: {matchLabels: {app: small}}
  template:
    metadata: {labels: {app: small}}
    spec:
      nodeSelector: {lab.invalid/stand-in: surge}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}]
