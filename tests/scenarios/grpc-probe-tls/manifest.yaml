{apiVersion: v1, kind: Namespace, metadata: {name: secure}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vault, namespace: secure}
spec:
  selector: {matchLabels: {app: vault}}
  template:
    metadata: {labels: {app: vault, lab.invalid/logs: read}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: vault
          image: lab.invalid/busybox:1
          command:
            - sh
            - -c
            - |
              cat >/tmp/reject <<'END'
              #!/bin/sh
              echo 'grpc: Server.Serve failed to create ServerTransport: connection error: desc = "ServerHandshake(\"10.99.1.1:37784\") failed: tls: first record does not look like a TLS handshake"' >/proc/1/fd/1
              END
              chmod +x /tmp/reject; nc -ll -p 9000 -e /tmp/reject & wait
          readinessProbe: {grpc: {port: 9000}}
