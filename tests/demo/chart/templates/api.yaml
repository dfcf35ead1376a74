apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      # The image is busybox, so Python is the host's.
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: app, configMap: {name: api}}
      containers:
        - name: api
          image: registry.example/payments/api:{{ .Values.tag }}
          command: [/usr/bin/python3, /app/server.py]
          {{- with .Values.databaseUrl }}
          env: [{name: DATABASE_URL, value: {{ quote . }}}]
          {{- end }}
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2, timeoutSeconds: 10}
          volumeMounts:
            {{- range list "usr" "lib" "lib64" "app" }}
            - {name: {{ . }}, mountPath: /{{ . }}, readOnly: true}
            {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: api}
data:
  server.py: |
    import os
    import socket

    database = os.environ["DATABASE_URL"]
    listener = socket.create_server(("", 8080))
    while True:
        listener.accept()[0].close()
