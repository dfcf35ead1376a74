{apiVersion: v1, kind: Namespace, metadata: {name: routed}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: routed-media}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: routed}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: shop, image: "lab.invalid/busybox:1", command: [httpd, -f, -p, "8080"], ports: [{containerPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: shop-web, namespace: routed}
spec: {selector: {app: shop}, ports: [{name: http, port: 80, targetPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: images, namespace: routed-media}
spec: {type: ExternalName, externalName: images.example.com}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: sound, namespace: routed}
spec:
  rules:
    - http:
        paths:
          - {path: /old, pathType: Prefix, backend: {service: {name: redirect, port: {name: use-annotation}}}}
          - {path: /, pathType: Prefix, backend: {service: {name: shop-web, port: {name: http}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: misnamed, namespace: routed}
spec:
  rules:
    - http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}
          - {path: /cart, pathType: Prefix, backend: {service: {name: shop, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: wrong-port, namespace: routed}
spec:
  rules:
    - http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: shop-web, port: {number: 80}}}}
          - {path: /admin, pathType: Prefix, backend: {service: {name: shop-web, port: {number: 8080}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: wrong-class, namespace: routed}
spec: {ingressClassName: ngnix, defaultBackend: {service: {name: shop-web, port: {number: 80}}}}
