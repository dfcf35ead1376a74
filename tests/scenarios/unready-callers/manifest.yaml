{apiVersion: v1, kind: Namespace, metadata: {name: workflow}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: workflow-ui}}
---
apiVersion: v1
kind: Service
metadata: {name: broker, namespace: workflow}
spec: {selector: {app: broker}, ports: [{port: 26500}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: broker, namespace: workflow}
spec:
  selector: {matchLabels: {app: broker}}
  template:
    metadata: {labels: {app: broker}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: broker
          image: lab.invalid/busybox:1
          ports: [{containerPort: 9600}]
          startupProbe: {tcpSocket: {port: 9600}, periodSeconds: 5, failureThreshold: 3}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: workflow}
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: gateway
          image: lab.invalid/busybox:1
          env: [{name: CONTACT_POINT, value: "broker:26500"}, {name: PASSWORD, value: hunter2}]
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operate, namespace: workflow-ui}
spec:
  selector: {matchLabels: {app: operate}}
  template:
    metadata: {labels: {app: operate}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: operate
          image: lab.invalid/busybox:1
          env: [{name: BROKER, value: "grpc://operate:hunter2@broker.workflow.svc.cluster.local:26500"}]
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: docs, namespace: workflow-ui}
spec:
  selector: {matchLabels: {app: docs}}
  template:
    metadata: {labels: {app: docs}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: docs
          image: lab.invalid/busybox:1
