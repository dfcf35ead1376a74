{apiVersion: v1, kind: Namespace, metadata: {name: programs}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: distroless, namespace: programs}
spec:
  selector: {matchLabels: {app: distroless}}
  template:
    metadata: {labels: {app: distroless}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: distroless
          image: lab.invalid/busybox:1
          readinessProbe: {exec: {command: [curl, -u, hunter2, localhost]}, periodSeconds: 30, timeoutSeconds: 20}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unguarded, namespace: programs}
spec:
  selector: {matchLabels: {app: unguarded}}
  template:
    metadata: {labels: {app: unguarded}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: unguarded
          image: lab.invalid/busybox:1
          livenessProbe: {exec: {command: ["/bin/ps aux | /bin/grep hunter2"]}, periodSeconds: 30, timeoutSeconds: 20}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: slow, namespace: programs}
spec:
  selector: {matchLabels: {app: slow}}
  template:
    metadata: {labels: {app: slow}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: slow
          image: lab.invalid/busybox:1
          readinessProbe: {exec: {command: [sleep, "5"]}, periodSeconds: 30}
