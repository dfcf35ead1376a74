{apiVersion: v1, kind: Namespace, metadata: {name: team-functions}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: mesh-functions}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: istio-functions}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: controller, namespace: istio-functions}
spec:
  selector: {matchLabels: {app: controller}}
  template:
    metadata: {labels: {app: controller}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: controller
          image: lab.invalid/absent:1
          imagePullPolicy: Never
