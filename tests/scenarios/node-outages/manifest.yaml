{apiVersion: v1, kind: Namespace, metadata: {name: regions}}
---
apiVersion: v1
kind: Node
metadata: {name: east-1, labels: {lab.invalid/stand-in: east, topology.kubernetes.io/zone: east}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: east-2, labels: {lab.invalid/stand-in: east, topology.kubernetes.io/zone: east}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: east-3, labels: {lab.invalid/stand-in: east, topology.kubernetes.io/zone: east}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: east, namespace: regions}
spec:
  selector: {matchLabels: {app: east}}
  template:
    metadata: {labels: {app: east}}
    spec:
      nodeSelector: {lab.invalid/stand-in: east}
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: v1
kind: Node
metadata: {name: spot-1, labels: {lab.invalid/stand-in: spot, karpenter.sh/nodepool: spot}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: spot-2, labels: {lab.invalid/stand-in: spot, karpenter.sh/nodepool: spot}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: spot-3, labels: {lab.invalid/stand-in: spot, karpenter.sh/nodepool: spot}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: spot, namespace: regions}
spec:
  selector: {matchLabels: {app: spot}}
  template:
    metadata: {labels: {app: spot}}
    spec:
      nodeSelector: {lab.invalid/stand-in: spot}
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: v1
kind: Node
metadata: {name: rack-1, labels: {lab.invalid/stand-in: rack}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: rack-2, labels: {lab.invalid/stand-in: rack}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: rack-3, labels: {lab.invalid/stand-in: rack}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: rack, namespace: regions}
spec:
  selector: {matchLabels: {app: rack}}
  template:
    metadata: {labels: {app: rack}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rack}
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: v1
kind: Node
metadata: {name: unwired-1, labels: {lab.invalid/stand-in: unwired}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: unwired-2, labels: {lab.invalid/stand-in: unwired}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: unwired-3, labels: {lab.invalid/stand-in: unwired}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: unwired, namespace: regions}
spec:
  selector: {matchLabels: {app: unwired}}
  template:
    metadata: {labels: {app: unwired}}
    spec:
      nodeSelector: {lab.invalid/stand-in: unwired}
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: v1
kind: Node
metadata: {name: west-1, labels: {lab.invalid/stand-in: west, topology.kubernetes.io/zone: west, karpenter.sh/nodepool: steady}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: west, namespace: regions}
spec:
  selector: {matchLabels: {app: west}}
  template:
    metadata: {labels: {app: west}}
    spec:
      nodeSelector: {lab.invalid/stand-in: west}
      tolerations: [{operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
