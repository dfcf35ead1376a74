{apiVersion: v1, kind: Namespace, metadata: {name: spread}}
---
apiVersion: v1
kind: Node
metadata:
  name: spread-1
  labels: {lab.invalid/stand-in: spread, kubernetes.io/hostname: spread-1, topology.kubernetes.io/zone: zone-x}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata:
  name: spread-2
  labels: {lab.invalid/stand-in: spread, kubernetes.io/hostname: spread-2, topology.kubernetes.io/zone: zone-y}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}, {key: dedicated, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: strict, namespace: spread}
spec:
  replicas: 2
  selector: {matchLabels: {app: strict}}
  template:
    metadata: {labels: {app: strict}}
    spec:
      nodeSelector: {lab.invalid/stand-in: spread}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule,
           labelSelector: {matchLabels: {app: strict}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lenient, namespace: spread}
spec:
  replicas: 2
  selector: {matchLabels: {app: lenient}}
  template:
    metadata: {labels: {app: lenient}}
    spec:
      nodeSelector: {lab.invalid/stand-in: spread}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: Honor,
           labelSelector: {matchLabels: {app: lenient}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: racks, namespace: spread}
spec:
  selector: {matchLabels: {app: racks}}
  template:
    metadata: {labels: {app: racks}}
    spec:
      nodeSelector: {lab.invalid/stand-in: spread}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: example.com/rack, whenUnsatisfiable: DoNotSchedule,
           labelSelector: {matchLabels: {app: racks}}}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
