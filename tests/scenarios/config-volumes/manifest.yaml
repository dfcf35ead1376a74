{apiVersion: v1, kind: Namespace, metadata: {name: mounts}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: mounts}, data: {app.toml: ""}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: proxy, namespace: mounts}
spec:
  selector: {matchLabels: {app: proxy}}
  template:
    metadata: {labels: {app: proxy}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: config, configMap: {name: routes}}]
      containers:
        - name: proxy
          image: lab.invalid/busybox:1
          volumeMounts: [{name: config, mountPath: /config}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: mounts}
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: config, projected: {sources: [{configMap: {name: routes}}]}}]
      containers:
        - name: gateway
          image: lab.invalid/busybox:1
          volumeMounts: [{name: config, mountPath: /config}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: mounts}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: config, configMap: {name: settings, items: [{key: app.yaml, path: app.yaml}]}}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
          volumeMounts: [{name: config, mountPath: /config}]
