{apiVersion: v1, kind: Namespace, metadata: {name: parked}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: playground, annotations: {kubecause/mute: "all"}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: spare, namespace: parked, annotations: {kubecause/mute: "nodes_full, node_selector_unmatched"}}
spec:
  selector: {matchLabels: {app: spare}}
  template:
    metadata: {labels: {app: spare}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {pool: none}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: typo, namespace: parked, annotations: {kubecause/mute: "node_selector_unmached"}}
spec:
  selector: {matchLabels: {app: typo}}
  template:
    metadata: {labels: {app: typo}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {pool: none}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: toy, namespace: playground}
spec:
  selector: {matchLabels: {app: toy}}
  template:
    metadata: {labels: {app: toy}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {pool: none}
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vm, namespace: playground}
spec:
  selector: {matchLabels: {app: vm}}
  template:
    metadata: {labels: {app: vm}}
    spec:
      terminationGracePeriodSeconds: 1
      runtimeClassName: kata
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vm, namespace: parked}
spec:
  selector: {matchLabels: {app: vm}}
  template:
    metadata: {labels: {app: vm}}
    spec:
      terminationGracePeriodSeconds: 1
      runtimeClassName: kata
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
