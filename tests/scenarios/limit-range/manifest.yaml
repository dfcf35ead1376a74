{apiVersion: v1, kind: Namespace, metadata: {name: tiny}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: floor, namespace: tiny}
spec:
  limits: [{type: Pod, min: {memory: 128Mi}}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: tiny}
spec:
  limits: [{type: Container, default: {memory: 256M}}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: burst, namespace: tiny}
spec:
  limits: [{type: Container, maxLimitRequestRatio: {memory: 4}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: solver, namespace: tiny, labels: {step: later}}
spec:
  selector: {matchLabels: {app: solver}}
  template:
    metadata: {labels: {app: solver}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {limits: {memory: 64Mi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: tiny, labels: {step: later}}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 256Mi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: bursty, namespace: tiny, labels: {step: later}}
spec:
  selector: {matchLabels: {app: bursty}}
  template:
    metadata: {labels: {app: bursty}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 128Mi}, limits: {memory: 1Gi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: fitting, namespace: tiny, labels: {step: later}}
spec:
  selector: {matchLabels: {app: fitting}}
  template:
    metadata: {labels: {app: fitting}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {memory: 200M}}}]
