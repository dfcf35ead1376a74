{apiVersion: v1, kind: Namespace, metadata: {name: search}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: indexer, namespace: search}
spec:
  selector: {matchLabels: {app: indexer}}
  template:
    metadata: {labels: {app: indexer}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: indexer
          image: lab.invalid/busybox:1
          command:
            - sh
            - -c
            - |
              printf '#!/bin/sh\nprintf "HTTP/1.1 404 Not Found\\r\\nContent-Length: 0\\r\\n\\r\\n"; sleep 0.2\n' >/tmp/reply
              chmod +x /tmp/reply; trap 'exit 0' TERM; nc -ll -p 8012 -e /tmp/reply & wait
          readinessProbe: {httpGet: {port: 8012, path: "/ready?key=hunter2"}, periodSeconds: 5}
