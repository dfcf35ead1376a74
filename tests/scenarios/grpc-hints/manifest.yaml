{apiVersion: v1, kind: Namespace, metadata: {name: rates}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: servicemonitors.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: ServiceMonitor, plural: servicemonitors}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podmonitors.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: PodMonitor, plural: podmonitors}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
---
apiVersion: v1
kind: Service
metadata: {name: quotes, namespace: rates, labels: {app: quotes}}
spec:
  selector: {app: quotes}
  ports: [{name: http, port: 80, targetPort: api}, {name: metrics, port: 9090}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quotes, namespace: rates}
spec:
  selector: {matchLabels: {app: quotes}}
  template:
    metadata: {labels: {app: quotes}, annotations: {kubecause/grpc-ports: "6565"}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: quotes
          image: lab.invalid/busybox:1
          ports: [{name: api, containerPort: 6565}, {name: metrics, containerPort: 9090}]
        - {name: istio-proxy, image: "lab.invalid/busybox:1"}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: right, namespace: rates, annotations: {nginx.ingress.kubernetes.io/backend-protocol: GRPC}}
spec: {ingressClassName: nginx, defaultBackend: {service: {name: quotes, port: {number: 80}}}}
