{apiVersion: v1, kind: Namespace, metadata: {name: rejected}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tuner, namespace: rejected}
spec:
  selector: {matchLabels: {app: tuner}}
  template:
    metadata: {labels: {app: tuner}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}
      containers:
        - name: tuner
          image: lab.invalid/busybox:1
