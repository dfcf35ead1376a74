{apiVersion: v1, kind: Namespace, metadata: {name: aggregated}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: doomed}}
---
apiVersion: v1
kind: Service
metadata: {name: usage, namespace: aggregated}
spec: {selector: {app: usage}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: usage, namespace: aggregated}
spec:
  selector: {matchLabels: {app: usage}}
  template:
    metadata: {labels: {app: usage}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: usage
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, nc, 10.99.0.1, "8454"]
---
apiVersion: v1
kind: Service
metadata: {name: prices, namespace: aggregated}
spec: {selector: {app: usage}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: v1
kind: Service
metadata: {name: catalog, namespace: aggregated}
spec: {selector: {app: catalog}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: catalog, namespace: aggregated}
spec: {storageClassName: catalog-ssd, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalog, namespace: aggregated}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      terminationGracePeriodSeconds: 2
      volumes: [{name: data, persistentVolumeClaim: {claimName: catalog}}]
      containers:
        - name: catalog
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, nc, 10.99.0.1, "8454"]
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.usage.example}
spec:
  group: usage.example
  version: v1
  service: {namespace: aggregated, name: usage, port: 443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 10
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.uploads.example}
spec:
  group: uploads.example
  version: v1
  service: {namespace: aggregated, name: gone, port: 443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 10
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.uploads.example}
spec:
  group: uploads.example
  version: v1beta1
  service: {namespace: aggregated, name: gone, port: 443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 10
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.prices.example}
spec:
  group: prices.example
  version: v1
  service: {namespace: aggregated, name: prices, port: 8443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 10
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.catalog.example}
spec:
  group: catalog.example
  version: v1
  service: {namespace: aggregated, name: catalog, port: 443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 10
