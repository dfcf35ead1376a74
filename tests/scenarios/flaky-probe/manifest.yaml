{apiVersion: v1, kind: Namespace, metadata: {name: flaky}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: flaky}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: cache
          image: lab.invalid/busybox:1
          readinessProbe:
            exec: {command: [sh, -c, 'echo >>/tmp/calls; echo hunter2; test $(($(wc -l </tmp/calls) % 3)) != 0']}
            periodSeconds: 2
            timeoutSeconds: 10
