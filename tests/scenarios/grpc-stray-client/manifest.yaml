{apiVersion: v1, kind: Namespace, metadata: {name: profiles}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: monitoring}}
---
apiVersion: v1
kind: Service
metadata: {name: metadata-api, namespace: profiles}
spec: {clusterIP: 10.99.128.11, selector: {app: metadata-api}, ports: [{name: grpc, port: 6565}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metadata-api, namespace: profiles}
spec:
  selector: {matchLabels: {app: metadata-api}}
  template:
    metadata: {labels: {app: metadata-api, lab.invalid/logs: read}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
        - {name: etc, hostPath: {path: /etc}}
      containers:
        - name: metadata-api
          image: lab.invalid/busybox:1
          command: [/lab/grpc/java-server, "6565"]
          ports: [{name: grpc, containerPort: 6565}]
          readinessProbe: {tcpSocket: {port: 6565}, periodSeconds: 5}
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}, {name: etc, mountPath: /etc}]
        - name: tap
          image: lab.invalid/busybox:1
          command: [/lab/kubecause, tap, --port, "6565"]
          env: [{name: KUBECAUSE_TAP_SECRET, value: known-to-the-whole-lab}]
          ports: [{name: kubecause-tap, containerPort: 9796}]
          readinessProbe: {httpGet: {port: 9796, path: /readyz}, timeoutSeconds: 5}
          securityContext: {capabilities: {drop: [ALL], add: [NET_RAW]}}
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: prober, namespace: monitoring}
spec:
  selector: {matchLabels: {app: prober}}
  template:
    metadata: {labels: {app: prober}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: prober
          image: lab.invalid/busybox:1
          command: [sh, -c, "while sleep 5; do /usr/bin/curl -s -m 3 -o /dev/null -X OPTIONS -A Go-http-client/1.1 http://10.99.128.11:6565/; done"]
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
