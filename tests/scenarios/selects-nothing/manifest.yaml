{apiVersion: v1, kind: Namespace, metadata: {name: mislabelled}}
---
apiVersion: v1
kind: Service
metadata: {name: api, namespace: mislabelled}
spec: {clusterIP: 10.99.128.12, selector: {app: api-server}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: site, namespace: mislabelled}
spec: {selector: {app: website}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: spare, namespace: mislabelled}
spec: {selector: {app: spare}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: mislabelled}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: api
          image: lab.invalid/busybox:1
          command: [httpd, -f, -p, "8080"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: site, namespace: mislabelled}
spec:
  selector: {matchLabels: {app: site}}
  template:
    metadata: {labels: {app: site}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: site, image: "lab.invalid/busybox:1"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: mislabelled}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: web
          image: lab.invalid/busybox:1
          env: [{name: API_URL, value: "http://api"}]
          # The lab has no DNS.
          readinessProbe: {exec: {command: [nc, -w, "2", 10.99.128.12, "80", -e, "true"]}, timeoutSeconds: 5}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: site, namespace: mislabelled}
spec: {defaultBackend: {service: {name: site, port: {number: 80}}}}
