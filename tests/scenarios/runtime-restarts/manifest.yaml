{apiVersion: v1, kind: Namespace, metadata: {name: restarts}}
---
apiVersion: v1
kind: Node
metadata: {name: restless-1, labels: {lab.invalid/stand-in: restless-1}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns, namespace: restarts}
spec:
  selector: {matchLabels: {app: dns}}
  template:
    metadata: {labels: {app: dns}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: restless-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: proxy, namespace: restarts}
spec:
  selector: {matchLabels: {app: proxy}}
  template:
    metadata: {labels: {app: proxy}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: restless-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
