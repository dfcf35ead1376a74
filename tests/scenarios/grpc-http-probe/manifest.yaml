{apiVersion: v1, kind: Namespace, metadata: {name: inventory}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock, namespace: inventory}
spec:
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: stock
          image: lab.invalid/busybox:1
          command:
            - /usr/bin/python3
            - -c
            - |
              import concurrent.futures, grpc
              server = grpc.server(concurrent.futures.ThreadPoolExecutor(1))
              server.add_insecure_port("0.0.0.0:6565")
              server.start()
              server.wait_for_termination()
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
          ports: [{name: grpc, containerPort: 6565}]
          readinessProbe: {httpGet: {port: grpc, path: /healthz}, periodSeconds: 5}
