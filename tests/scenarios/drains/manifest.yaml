{apiVersion: v1, kind: Namespace, metadata: {name: draining}}
---
apiVersion: v1
kind: Node
metadata:
  name: draining-1
  labels: {lab.invalid/stand-in: draining, kubernetes.io/hostname: draining-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "4", memory: 4Gi, pods: "30"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: draining-2
  labels: {lab.invalid/stand-in: draining, kubernetes.io/hostname: draining-2, step: later}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "4", memory: 4Gi, pods: "30"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: closed-1
  labels: {lab.invalid/stand-in: closed, kubernetes.io/hostname: closed-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "4", memory: 4Gi, pods: "30"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: single, namespace: draining}
spec:
  replicas: 1
  selector: {matchLabels: {app: single}}
  template:
    metadata: {labels: {app: single}}
    spec:
      nodeSelector: {lab.invalid/stand-in: draining}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: single, namespace: draining}
spec: {minAvailable: 1, selector: {matchLabels: {app: single}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pair, namespace: draining}
spec:
  replicas: 2
  selector: {matchLabels: {app: pair}}
  template:
    metadata: {labels: {app: pair}}
    spec:
      nodeSelector: {lab.invalid/stand-in: draining}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: pair, namespace: draining}
spec: {minAvailable: 1, selector: {matchLabels: {app: pair}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: doubled, namespace: draining}
spec:
  replicas: 1
  selector: {matchLabels: {app: doubled}}
  template:
    metadata: {labels: {app: doubled}}
    spec:
      nodeSelector: {lab.invalid/stand-in: draining}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: doubled, namespace: draining}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: doubled}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: doubled-too, namespace: draining}
spec: {maxUnavailable: 1, selector: {matchLabels: {app: doubled}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rigid, namespace: draining}
spec:
  replicas: 1
  selector: {matchLabels: {app: rigid}}
  template:
    metadata: {labels: {app: rigid}}
    spec:
      nodeSelector: {lab.invalid/stand-in: closed}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1"}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: rigid, namespace: draining}
spec: {maxUnavailable: 0, selector: {matchLabels: {app: rigid}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: free, namespace: draining}
spec:
  replicas: 1
  selector: {matchLabels: {app: free}}
  template:
    metadata: {labels: {app: free}}
    spec:
      nodeSelector: {lab.invalid/stand-in: closed}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1"}
