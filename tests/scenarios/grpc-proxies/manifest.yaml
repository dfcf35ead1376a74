{apiVersion: v1, kind: Namespace, metadata: {name: meshed}}
---
apiVersion: v1
kind: Service
metadata: {name: api, namespace: meshed}
spec: {selector: {app: api}, ports: [{name: http, port: 80, targetPort: grpc}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: meshed}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: api, image: "lab.invalid/busybox:1", ports: [{name: grpc, containerPort: 6565}]}
        - {name: istio-proxy, image: "lab.invalid/busybox:1"}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: api, namespace: meshed}
spec: {ingressClassName: nginx, defaultBackend: {service: {name: api, port: {number: 80}}}}
