{apiVersion: v1, kind: Namespace, metadata: {name: pressure}}
---
apiVersion: v1
kind: Node
metadata: {name: tight-1, labels: {lab.invalid/stand-in: tight-1}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: pressure}
spec:
  replicas: 2
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: tight-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: search
          image: lab.invalid/busybox:1
