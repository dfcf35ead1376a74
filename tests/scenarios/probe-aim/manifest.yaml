{apiVersion: v1, kind: Namespace, metadata: {name: aim}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scheme, namespace: aim}
spec:
  selector: {matchLabels: {app: scheme}}
  template:
    metadata: {labels: {app: scheme}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: scheme
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: http, scheme: HTTPS}, timeoutSeconds: 5}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: port, namespace: aim}
spec:
  selector: {matchLabels: {app: port}}
  template:
    metadata: {labels: {app: port}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: port
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: 80}, timeoutSeconds: 5}
