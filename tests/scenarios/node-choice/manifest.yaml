{apiVersion: v1, kind: Namespace, metadata: {name: choice}}
---
apiVersion: v1
kind: Node
metadata:
  name: choice-1
  labels: {lab.invalid/stand-in: choice, kubernetes.io/hostname: choice-1, disk: hdd, rack: "1"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: choice-2
  labels: {lab.invalid/stand-in: choice, kubernetes.io/hostname: choice-2, disk: ssd, rack: "2"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: archive, namespace: choice}
spec:
  selector: {matchLabels: {app: archive}}
  template:
    metadata: {labels: {app: archive}}
    spec:
      nodeSelector: {lab.invalid/stand-in: choice, disk: hdd}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 1Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: choice}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      nodeSelector: {lab.invalid/stand-in: choice, disk: sdd}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: index, namespace: choice}
spec:
  selector: {matchLabels: {app: index}}
  template:
    metadata: {labels: {app: index}}
    spec:
      nodeSelector: {lab.invalid/stand-in: choice, disk: hdd}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: Gt, values: ["1"]}]}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: render, namespace: choice}
spec:
  selector: {matchLabels: {app: render}}
  template:
    metadata: {labels: {app: render}}
    spec:
      nodeSelector: {lab.invalid/stand-in: choice}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {limits: {example.com/gpu: 1}}}]
