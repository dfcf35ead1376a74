{apiVersion: v1, kind: Namespace, metadata: {name: unready}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gated, namespace: unready}
spec:
  selector: {matchLabels: {app: gated}}
  template:
    metadata: {labels: {app: gated}}
    spec:
      terminationGracePeriodSeconds: 1
      readinessGates: [{conditionType: lab.invalid/registered}]
      containers:
        - name: gated
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: misnamed, namespace: unready}
spec:
  selector: {matchLabels: {app: misnamed}}
  template:
    metadata: {labels: {app: misnamed}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: misnamed
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: web}}
