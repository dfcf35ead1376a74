{apiVersion: v1, kind: Namespace, metadata: {name: openshift-dns}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: lookups}}
---
apiVersion: v1
kind: Service
metadata: {name: dns-default, namespace: openshift-dns}
spec: {selector: {app: dns}, ports: [{name: dns, port: 53, targetPort: 5353, protocol: UDP}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns, namespace: openshift-dns}
spec:
  selector: {matchLabels: {app: dns}}
  template:
    metadata: {labels: {app: dns}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          ports: [{containerPort: 5353, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: lookups}
spec: {selector: {app: db}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: lookups}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [httpd, -f, -p, '8080', -h, /tmp]
          ports: [{name: http, containerPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: front, namespace: lookups, labels: {step: later}}
spec:
  selector: {matchLabels: {app: front}}
  template:
    metadata: {labels: {app: front}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db:80'}]
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}, periodSeconds: 30}
