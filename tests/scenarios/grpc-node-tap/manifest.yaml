{apiVersion: v1, kind: Namespace, metadata: {name: taps}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: payments}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: tap, namespace: taps}
spec:
  selector: {matchLabels: {app: tap}}
  template:
    metadata: {labels: {app: tap}}
    spec:
      terminationGracePeriodSeconds: 2
      hostNetwork: true
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: tap
          image: lab.invalid/busybox:1
          command: [/lab/kubecause, tap, --node, node-a, --exporter, "http://127.0.0.1:9797"]
          env: [{name: KUBECAUSE_TAP_SECRET, value: known-to-the-whole-lab}]
          ports: [{name: kubecause-tap, containerPort: 9796}]
          readinessProbe: {httpGet: {port: 9796, path: /readyz}, timeoutSeconds: 5}
          securityContext: {capabilities: {drop: [ALL], add: [NET_RAW]}}
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: payments}
spec: {clusterIP: 10.99.128.12, selector: {app: ledger}, ports: [{name: api, appProtocol: grpc, port: 6565}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: payments}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}, annotations: {prometheus.io/scrape: "true"}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: ledger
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
          ports: [{containerPort: 6565}]
          readinessProbe: {tcpSocket: {port: 6565}, periodSeconds: 5}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: ledger, namespace: payments}
spec: {ingressClassName: nginx, defaultBackend: {service: {name: ledger, port: {name: api}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reconciler, namespace: payments}
spec:
  selector: {matchLabels: {app: reconciler}}
  template:
    metadata: {labels: {app: reconciler}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: reconciler
          image: lab.invalid/busybox:1
          command: [sh, -c, "while sleep 5; do /usr/bin/curl -s -m 3 -o /dev/null -k https://10.99.128.12:6565/; done"]
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: scraper, namespace: payments}
spec:
  selector: {matchLabels: {app: scraper}}
  template:
    metadata: {labels: {app: scraper}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: scraper
          image: lab.invalid/busybox:1
          command: [sh, -c, "while sleep 5; do /usr/bin/curl -s -m 3 -o /dev/null -A Prometheus/3.5.0 http://10.99.128.12:6565/metrics http://10.99.128.13:6565/metrics -o /dev/null; done"]
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: nginx, namespace: payments}
spec:
  selector: {matchLabels: {app: nginx}}
  template:
    metadata: {labels: {app: nginx}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: nginx
          image: lab.invalid/busybox:1
          command: [sh, -c, "while sleep 5; do /usr/bin/curl -s -m 3 -o /dev/null -X POST http://10.99.128.12:6565/ledger.Ledger/Post; done"]
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
---
apiVersion: v1
kind: Service
metadata: {name: gateway, namespace: payments}
spec: {clusterIP: 10.99.128.13, selector: {app: gateway}, ports: [{name: grpc, port: 6565}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: payments}
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}, annotations: {prometheus.io/scrape: "true"}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: gateway
          image: lab.invalid/busybox:1
          command: [httpd, -f, -p, "6565"]
          ports: [{name: grpc, containerPort: 6565}]
          readinessProbe: {tcpSocket: {port: 6565}, periodSeconds: 5}
