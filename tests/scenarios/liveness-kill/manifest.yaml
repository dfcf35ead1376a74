{apiVersion: v1, kind: Namespace, metadata: {name: serving}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: activator, namespace: serving}
spec:
  selector: {matchLabels: {app: activator}}
  template:
    metadata: {labels: {app: activator}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: activator
          image: lab.invalid/busybox:1
          command:
            - sh
            - -c
            - |
              printf '#!/bin/sh\nprintf "HTTP/1.1 500 Internal Server Error\\r\\nContent-Length: 0\\r\\n\\r\\n"; sleep 0.2\n' >/tmp/reply
              chmod +x /tmp/reply; trap 'exit 0' TERM; nc -ll -p 8012 -e /tmp/reply & wait
          env: [{name: API_TOKEN, value: hunter2}]
          livenessProbe: {httpGet: {port: 8012}, initialDelaySeconds: 15, periodSeconds: 10, failureThreshold: 12}
          readinessProbe: {httpGet: {port: 8012}, periodSeconds: 5, failureThreshold: 5}
